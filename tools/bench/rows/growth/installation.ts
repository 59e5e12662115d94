import { ADMIN_PASSWORD, type Call, createNode, jsonCall, runCommand, startPostgres } from '@pavilion/stack';
import { dataOf, openMarket, type OpenMarket, signInStaff } from '../../players';
import type { Run } from '../../row';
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

export const betOn = (
  { marketId, selectionIds }: OpenMarket,
  type: 'back' | 'lay',
  player: Call['headers'],
): Call =>
  jsonCall(
    '/bet/match/odds',
    { marketId, selectionId: selectionIds[0], type, odds: 2, stake: 10 },
    { ...player, 'idempotency-key': crypto.randomUUID() },
  );

async function signIn(port: number, username: string): Promise<Call['headers']> {
  const call = jsonCall('/login', { username, password: ADMIN_PASSWORD });
  return { authorization: (await dataOf<{ token: string }>(port, call)).token };
}

/** A PostgreSQL server and a node of their own, with an audited history of this many postings and some open bets. */
export async function install(postings: number, { cleanUps, progress }: Run): Promise<Installation> {
  const postgres = await startPostgres();
  cleanUps.push(postgres.remove);
  const psql = (command: string): Promise<string> =>
    postgres.program('psql', postgres.url, '--quiet', '--tuples-only', '--command', command);
  const settings = { DATABASE_URL: postgres.url, REQUESTS_PER_MINUTE: '0', SIMULATED_SPORTS: 'none' };
  const node = await createNode(settings);
  cleanUps.push(() => node.stop('SIGKILL'));

  // The first start makes the tables and the administrator.
  await node.start();
  await node.stop();
  progress(`writing ${postings.toLocaleString('en')} postings`);
  await psql(historyOf(postings));
  await psql('vacuum analyze');
  await psql('checkpoint');
  progress('auditing them');
  const { ok, output } = runCommand(settings, 'ledger', 'audit');
  if (!ok || !output.includes(` ${postings} postings`))
    throw new Error(`The audit says: ${output.slice(0, 1000)}`);

  await node.start();
  const { port } = node;
  const [staff, player, limited] = [
    await signInStaff(port),
    await signIn(port, 'player1'),
    await signIn(port, 'player2'),
  ];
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
