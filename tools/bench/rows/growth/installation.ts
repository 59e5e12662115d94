import { setTimeout as sleep } from 'node:timers/promises';
import {
  ADMIN_PASSWORD,
  type Call,
  dataOf,
  evenMoneyBet,
  jsonCall,
  openMarket,
  type OpenMarket,
  signIn,
  signInStaff,
} from '@pavilion/stack';
import type { Run } from '../../row';
import { auditBooks, scratchPostgres, startNode } from '../../scratch';
import { historyOf } from './books';

const OPEN_BETS = 30;
/** Never reached, so that every bet is weighed against them and none is refused. */
const LIMIT = 10_000_000;

export interface Installation {
  readonly port: number;
  readonly staff: Call['headers'];
  /** Player 1, who has no limits. */
  readonly player: Call['headers'];
  /** Player 2, who has a stake and a loss limit for the day, the week and the month. */
  readonly limited: Call['headers'];
  /** The one value that a query gives. */
  numberFrom(query: string): Promise<number>;
}

export const betOn = (market: OpenMarket, type: 'back' | 'lay', player: Call['headers']): Call =>
  jsonCall('/bet/match/odds', evenMoneyBet(market, type, 10), {
    ...player,
    'idempotency-key': crypto.randomUUID(),
  });

/** A PostgreSQL server and a node of their own, with an audited history of this many postings and some open bets. */
export async function install(postings: number, { cleanUps, progress }: Run): Promise<Installation> {
  const { url, query: psql } = await scratchPostgres(cleanUps);
  const settings = { DATABASE_URL: url, REQUESTS_PER_MINUTE: '0', SIMULATED_SPORTS: 'none' };

  // The first start makes the tables and the administrator.
  const node = await startNode(cleanUps, settings);
  await node.stop();
  progress(`writing ${postings.toLocaleString('en')} postings`);
  await psql(historyOf(postings));
  await psql('vacuum analyze');
  await psql('checkpoint');
  progress('auditing them');
  const audit = auditBooks(settings);
  if (!audit.includes(` ${postings} postings`)) throw new Error(`The audit says: ${audit.slice(0, 1000)}`);

  await node.start();
  const { port } = node;
  progress('waiting for the reports to add them up');
  const addedUp = `select count(*) from report_cursors where brand_id = 'aurora' and posting_id >= ${postings}
    and wager_id >= (select max(id) from settled_wagers)`;
  while (Number(await psql(addedUp)) === 0) await sleep(1000);
  progress('waiting for the scan for alerts to read them');
  const hasRead = (source: string, table: string): string =>
    `(progress #>> '{cursors,${source},last}')::bigint >= (select coalesce(max(id), 0) from ${table})`;
  const sources = {
    players: 'players',
    withdrawals: 'payment_requests',
    fills: 'fills',
    wagers: 'settled_wagers',
  };
  const scanned = `select count(*) from risk_progress where name = 'changes'
    and ${Object.entries(sources)
      .map(([source, table]) => hasRead(source, table))
      .join(' and ')}`;
  while (Number(await psql(scanned)) === 0) await sleep(1000);
  await psql('vacuum analyze');
  const staff = await signInStaff(port);
  const player = await signIn(port, '/login', { username: 'player1', password: ADMIN_PASSWORD });
  const limited = await signIn(port, '/login', { username: 'player2', password: ADMIN_PASSWORD });
  for (const kind of ['stake', 'loss'])
    for (const period of ['day', 'week', 'month'])
      await dataOf(port, jsonCall('/limits', { kind, period, amount: LIMIT }, limited));
  const market = await openMarket(port, staff);
  for (let bet = 0; bet < OPEN_BETS; bet++) {
    await dataOf(port, betOn(market, 'lay', player));
    await dataOf(port, betOn(market, 'back', limited));
  }
  return { port, staff, player, limited, numberFrom: async (query) => Number(await psql(query)) };
}
