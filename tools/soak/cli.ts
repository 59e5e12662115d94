import { cleanUp, cleanUpOnSignals, upTo } from '@pavilion/stack';
import { Command, Option } from 'commander';
import type { DatabaseKind } from './installation';
import { soak, type SoakOptions, type SoakReport, totalOf } from './soak';

const KINDS: DatabaseKind[] = ['postgres', 'embedded'];
const MAX_PROBLEMS_SHOWN = 20;

const listed = (tally: Record<string, number>): string =>
  `${totalOf(tally)} (${Object.entries(tally)
    .map(([name, count]) => `${name} ${count}`)
    .join(', ')})`;

function print({ seconds, operations, faults, requests, slowestMs, problems }: SoakReport): void {
  console.log(`  Acknowledged in ${seconds} s: ${listed(operations)}`);
  console.log(`  Faults: ${listed(faults)}`);
  console.log(
    `  Requests: ${requests.repeated} repeated, ${requests.cut} cut by the client, ${requests.unanswered} to a dead node, ${requests.toldToTryAgain} told to try again; the slowest took ${slowestMs} ms`,
  );
  for (const problem of [...new Set(problems)].slice(0, MAX_PROBLEMS_SHOWN))
    console.log(`  WRONG: ${problem}`);
  console.log(
    problems.length > 0
      ? `  ${problems.length} found wrong.`
      : '  Every operation exists once, and every balance and hold is right.',
  );
}

const cleanUps = cleanUpOnSignals();

const program = new Command('npm run soak --')
  .description(
    'Plays seeded players against scratch installations on loopback, breaks them, and checks the money',
  )
  .addOption(new Option('--database <kind>', 'only this one (default: both in turn)').choices(KINDS))
  .option('--operations <n>', 'to be acknowledged', upTo(10_000_000), 10_000)
  .option('--faults <n>', 'to be caused', upTo(10_000), 8)
  .option('--minutes <n>', 'the longest that each run may take', upTo(1440), 30)
  .option('--seed <text>', "fixes each player's choices, though not their timing", 'pavilion')
  .parse();
const options = program.opts<SoakOptions & { database?: DatabaseKind }>();

try {
  for (const kind of options.database ? [options.database] : KINDS) {
    console.log(
      kind === 'postgres' ? 'Two nodes on PostgreSQL and Redis:' : 'One node on the embedded database:',
    );
    const report = await soak(kind, options, cleanUps).finally(() => cleanUp(cleanUps));
    print(report);
    if (report.problems.length > 0) process.exitCode = 1;
  }
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
process.exit();
