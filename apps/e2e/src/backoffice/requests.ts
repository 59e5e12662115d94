import { wholeUnits } from '@pavilion/money';
import {
  type Client,
  type Member,
  registeredPlayer,
  sendKyc,
  type TestServer,
} from '@pavilion/testing-server';
import { deposit, withdraw } from '@pavilion/testing-server/cashier';
import { applicationOf, DEAL, verifyAs } from '@pavilion/testing-server/referrals';
import { sql } from 'kysely';

/** Something that waits in a queue. */
export interface Waiting {
  id: number;
  player: Member;
}

const colleagues = new WeakMap<TestServer, Client>();

/** A second admin, `nina`. */
export async function colleagueOn(server: TestServer) {
  if (!colleagues.has(server)) {
    const account = { username: 'nina', roles: ['admin'], brandIds: null };
    const { password } = await (await server.staff()).ok('post', '/admin/staff', account);
    const { token } = await server.visitor().ok('post', '/admin/login', { username: 'nina', password });
    colleagues.set(server, server.visitor().as(token));
  }
  return colleagues.get(server)!;
}

const made =
  (make: (player: Member, server: TestServer) => Promise<number>) =>
  async (server: TestServer): Promise<Waiting> => {
    const player = await registeredPlayer(server, { brandId: 'aurora', funds: 1000 });
    return { player, id: await make(player, server) };
  };

/** By the queue's page. Each is of a new player with 1,000, and for 500 where it is about money. */
export const waiting = {
  deposits: made(
    async (player) => (await deposit(player, { utr: String(470_000_000_000 + player.id) })).data.id,
  ),
  withdrawals: made(async (player, server) => {
    await verifyAs(server, player);
    return (await withdraw(player, 500)).data.id;
  }),
  kyc: made(
    async (player) => (await sendKyc(player, { documentNumber: `Q${player.id}0000` })).data.request.id,
  ),
  affiliates: made(async (player) => (await applicationOf(player)).id),
  // These two are written, since months must pass before one arises and a shared clock must not move.
  'affiliate-statements': made(async (player, server) => {
    const [staff, { id }] = [await server.staff(), await applicationOf(player)];
    await staff.ok('post', `/admin/affiliates/${id}/approve`, DEAL);
    const { current } = await staff.ok('get', `/admin/affiliates/${id}`);
    const figures = JSON.stringify({ ...current, month: '2020-01', fees: 500, total: 500 });
    const { rows } = await sql<{ id: number }>`
      insert into affiliate_statements (affiliate_id, player_id, brand_id, month, figures, total, status)
      values (${id}, ${player.id}, 'aurora', '2020-01', ${figures}, ${wholeUnits(500)}, 'pending')
      returning id`.execute(server.database.db);
    return rows[0]!.id;
  }),
  alerts: made(async (player, server) => {
    const staff = await server.staff();
    const { data } = await deposit(player, { amount: 10_001, utr: String(480_000_000_000 + player.id) });
    await staff.ok('post', `/admin/deposits/${data.id}/approve`);
    await server.services.risk.alerts.catchUp();
    return (await staff.ok('get', `/admin/alerts?playerId=${player.id}&kind=large_deposits`)).items[0].id;
  }),
  messages: made(async (player) => {
    const message = { topic: 'bet', message: 'Why did it lapse?' };
    return (await player.ok('post', '/contact/player', message)).id;
  }),
};

/** How often the staff log says that `admin` did this. */
export async function timesLogged(server: TestServer, path: string) {
  const { items } = await (await server.staff()).ok('get', `/admin/log?search=${path}`);
  return items.filter(
    ({ username, target, outcome }) =>
      username === 'admin' && target === `POST ${path}` && outcome === 'done',
  ).length;
}
