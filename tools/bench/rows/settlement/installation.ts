import {
  type Call,
  evenMoneyBet,
  type OpenMarket,
  openMarket,
  type Postgres,
  type Settings,
  signInPlayers,
  signInStaff,
} from '@pavilion/stack';
import type { Run } from '../../row';
import { startNode } from '../../scratch';
import { betRequest, openConnections } from '../bets/connection';

export const BETS_A_PLAYER = 10;
export const STAKE = 2;
const BETS_AT_ONCE = 256;
const SIGN_INS_A_START = 2000;
const OTHER_MARKETS = 4;
const PRACTICE_PLAYERS = 1000;

/** A stopped installation whose database is copied for each measurement. */
export interface Installation {
  readonly database: string;
  readonly staff: Call['headers'];
  /** Alternately of a backer and of a layer. */
  readonly tokens: readonly string[];
  readonly market: OpenMarket;
  /** For settling unmeasured, while a new process compiles its JavaScript. */
  readonly practice: OpenMarket;
  readonly others: readonly OpenMarket[];
}

export const urlOf = (postgres: Postgres, database: string): string => new URL(database, postgres.url).href;

export const settingsFor = (postgres: Postgres, database: string): Settings => ({
  DATABASE_URL: urlOf(postgres, database),
  // All the players come from one address.
  REQUESTS_PER_MINUTE: '0',
});

/** Half of the players back and half lay, all at one price, so every bet ends up matched. */
async function fill(
  port: number,
  market: OpenMarket,
  tokens: readonly string[],
  betsEach: number,
): Promise<void> {
  const requests = tokens.map((token, index) =>
    betRequest(evenMoneyBet(market, index % 2 === 0 ? 'back' : 'lay', STAKE), token).join('\r\n\r\n'),
  );
  const onEach = await openConnections(port, BETS_AT_ONCE);
  let placed = 0;
  await onEach(async (connection) => {
    while (placed < requests.length * betsEach)
      await connection.ask(requests[placed++ % requests.length] ?? '');
  });
}

/** Everything goes through the routes, so the books are as real play leaves them. */
export async function install(run: Run, postgres: Postgres, bets: number): Promise<Installation> {
  const [database, players] = [`bets_${bets}`, bets / BETS_A_PLAYER];
  await postgres.program('createdb', '--maintenance-db', postgres.url, database);
  const node = await startNode(run.cleanUps, settingsFor(postgres, database));
  const tokens = await signInPlayers(node.port, Math.min(players, SIGN_INS_A_START));
  while (tokens.length < players) {
    // A process counts the demo sign-ins of an address in its memory.
    await node.stop();
    await node.start();
    tokens.push(...(await signInPlayers(node.port, Math.min(players - tokens.length, SIGN_INS_A_START))));
  }

  const staff = await signInStaff(node.port);
  const open = (): Promise<OpenMarket> => openMarket(node.port, staff);
  const [market, practice] = [await open(), await open()];
  const others = await Promise.all(Array.from({ length: OTHER_MARKETS }, open));
  await fill(node.port, practice, tokens.slice(0, PRACTICE_PLAYERS), 1);
  await fill(node.port, market, tokens, BETS_A_PLAYER);
  await node.stop();
  return { database, staff, tokens, market, practice, others };
}
