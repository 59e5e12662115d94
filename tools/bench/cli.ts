import { cpus, totalmem } from 'node:os';
import { cleanUp, cleanUpOnSignals, upTo } from '@pavilion/stack';
import { Argument, Command } from 'commander';
import { describeFigure, isReached } from './report';
import type { Row } from './row';

// Imported on demand, so that one row does not need another's programs.
const ROWS = {
  weight: ['JavaScript on the landing page', () => import('./rows/weight')],
  paint: ['Largest contentful paint of the landing page', () => import('./rows/paint')],
  publish: ['From pressing Publish to the new page', () => import('./rows/publish')],
  'live-page': ['A page of 50 live markets', () => import('./rows/live-page')],
  'order-book': ['The order book', () => import('./rows/order-book')],
  bets: ['Bets committed over HTTP', () => import('./rows/bets')],
  push: ['Server CPU per price delivery', () => import('./rows/push')],
  growth: ['Requests on a ledger ten times as long', () => import('./rows/growth')],
  settlement: ['Settling ten times as many bets', () => import('./rows/settlement')],
  backup: ['Bets during a backup', () => import('./rows/backup')],
  memory: ['Memory of an idle server', () => import('./rows/memory')],
} satisfies Record<string, [title: string, load: () => Promise<{ measure: Row }>]>;
type RowName = keyof typeof ROWS;

const NAMES = Object.keys(ROWS) as RowName[];

const program = new Command('npm run bench --')
  .description('Measures each row beside its baseline, on loopback. Exits 1 if one fails or falls short')
  .addArgument(new Argument('[rows...]', 'only these (default: all)').choices(NAMES))
  .option('--rounds <n>', "how often each side is measured (default: the row's own)", upTo(50, 1))
  .parse();
const { rounds } = program.opts<{ rounds?: number }>();
const cleanUps = cleanUpOnSignals();

console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.versions.node}. Medians, with ranges.`,
);
for (const name of program.args.length > 0 ? (program.args as RowName[]) : NAMES) {
  const [title, load] = ROWS[name];
  console.log(`\n${title} (${name})`);
  try {
    const { measure } = await load();
    const figures = await measure({ rounds, cleanUps, progress: (text) => console.error(`  ... ${text}`) });
    for (const figure of figures) console.log(`  ${describeFigure(figure)}`);
    if (!figures.every(isReached)) process.exitCode = 1;
  } catch (error) {
    console.error(`  FAILED: ${(error as Error).message}`);
    process.exitCode = 1;
  } finally {
    await cleanUp(cleanUps);
  }
}
process.exit();
