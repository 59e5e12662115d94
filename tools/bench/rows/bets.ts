import { openMarket, type Postgres, type Settings, signInPlayers, signInStaff } from '@pavilion/stack';
import { alternate, type Figure, type Reach, type Row, type Run } from '../row';
import { auditBooks, scratchFolder, scratchPostgres, startNode } from '../scratch';
import { quantile } from '../statistics';
import { type Load, placeBets } from './bets/load';

const PLAYERS = 1000;
const ROUNDS = 5;
const SECONDS = 6;
const LEAST_MATCHED_SHARE = 0.3;
const CASES: [markets: number, reach: Reach][] = [
  [1, { of: 'times', atLeast: 1.5 }],
  [20, { of: 'times', atLeast: 1 }],
];

interface Exchange {
  /** Bets for a while on that many new markets. */
  load(markets: number): Promise<Load>;
  /** Stops the server, and throws unless its books are right. Answers how many bets it acknowledged. */
  audit(): Promise<number>;
}

async function startExchange({ cleanUps }: Run, database: Settings): Promise<Exchange> {
  // All the players come from one address.
  const settings = { ...database, REQUESTS_PER_MINUTE: '0' };
  const node = await startNode(cleanUps, settings);
  const [staff, tokens] = [await signInStaff(node.port), await signInPlayers(node.port, PLAYERS)];
  let acknowledged = 0;

  const exchange: Exchange = {
    async load(count) {
      const markets = await Promise.all(Array.from({ length: count }, () => openMarket(node.port, staff)));
      const load = await placeBets(node.port, tokens, markets, SECONDS);
      acknowledged += load.bets;
      return load;
    },
    async audit() {
      await node.stop();
      auditBooks(settings);
      return acknowledged;
    },
  };
  // Unmeasured, while the JavaScript is compiled.
  await exchange.load(1);
  return exchange;
}

function figuresOf(
  where: string,
  loads: readonly Load[],
  against?: Pick<Figure, 'baseline' | 'reach'>,
): Figure[] {
  const shares = loads.map(({ matched, bets }) => matched / bets);
  if (Math.min(...shares) < LEAST_MATCHED_SHARE) throw new Error(`Too few bets matched ${where}`);
  const latencies = (share: number): number[] => loads.map(({ latenciesMs }) => quantile(latenciesMs, share));
  return [
    { what: `Bets ${where}`, unit: '/s', ours: loads.map(({ bets, seconds }) => bets / seconds), ...against },
    { what: '  p50', unit: 'ms', ours: latencies(0.5) },
    { what: '  p99', unit: 'ms', ours: latencies(0.99) },
    { what: '  matched on arrival', unit: '%', ours: shares.map((share) => share * 100) },
  ];
}

async function preparePgbench({ url, program, query }: Postgres): Promise<() => Promise<number>> {
  await query('create database pgbench');
  const database = new URL('pgbench', url).href;
  await program('pgbench', '--initialize', '--scale=16', database);
  return async () => {
    const printed = await program('pgbench', '-M', 'prepared', '-c', '16', '-T', String(SECONDS), database);
    const rate = Number(/tps = ([\d.]+)/.exec(printed)?.[1]);
    if (!(rate > 0)) throw new Error(`pgbench gave no rate: ${printed}`);
    return rate;
  };
}

const named = (markets: number): string => (markets === 1 ? 'one market' : `${markets} markets`);

async function onPostgres(run: Run): Promise<Figure[]> {
  const postgres = await scratchPostgres(run.cleanUps);
  const pgbench = await preparePgbench(postgres);
  const exchange = await startExchange(run, { DATABASE_URL: postgres.url });

  const figures: Figure[] = [];
  for (const [markets, reach] of CASES) {
    run.progress(`${named(markets)} on PostgreSQL`);
    const { ours, baseline } = await alternate(run.rounds ?? ROUNDS, {
      ours: () => exchange.load(markets),
      baseline: pgbench,
    });
    figures.push(...figuresOf(`on ${named(markets)}`, ours, { baseline, reach }));
  }

  const acknowledged = await exchange.audit();
  const stored = Number(await postgres.query('select count(*) from orders where player_id > 0'));
  if (stored !== acknowledged)
    throw new Error(`${acknowledged} bets were acknowledged, and ${stored} stored`);
  return figures;
}

async function onEmbedded(run: Run): Promise<Figure[]> {
  run.progress('one market on the embedded database');
  const exchange = await startExchange(run, { DATA_DIR: scratchFolder(run.cleanUps) });
  const loads: Load[] = [];
  while (loads.length < (run.rounds ?? ROUNDS)) loads.push(await exchange.load(1));
  await exchange.audit();
  return figuresOf('on one market, embedded', loads);
}

export const measure: Row = async (run) => [...(await onPostgres(run)), ...(await onEmbedded(run))];
