import { deposit } from './cashier';
import { bet, type Client, registeredPlayer, sendKyc, settle, startTestServer, type TestServer } from '.';

export const SWEEP_MS = 30_000;
export const DEAL = { sharePercent: 30, fee: 0, carriesOver: true };

/** Terms that one small bet meets: 50 for 200 staked. */
export async function startWithEasyTerms() {
  const server = await startTestServer();
  const staff = await server.staff();
  const [{ terms }] = (await staff.ok('get', '/admin/referral-programmes?brandId=alpha')).items;
  await staff.ok('post', '/admin/brands/alpha/referral-terms', { ...terms, reward: 50, minStake: 200 });
  return server;
}

export const cashOf = async (player: Client) => (await player.ok('get', '/profile')).wallet.cash;

export async function newReferrer(server: TestServer, brandId?: string) {
  const player = await registeredPlayer(server, { funds: 0, brandId });
  const { referralCode } = await player.ok('post', '/ref/generate');
  return Object.assign(player, { code: referralCode as string });
}

export const friendOf = (server: TestServer, { code }: { code: string }, source = '') =>
  registeredPlayer(server, { form: { agent_code: code, source } });

/** As a person of their own, unless the details say otherwise. */
export async function verifyAs(server: TestServer, player: Client & { id: number }, details = {}) {
  const own = { documentNumber: `N${player.id}0000`, fullName: `Person ${player.id}` };
  const { data } = await sendKyc(player, { ...own, ...details });
  await (await server.staff()).ok('post', `/admin/kyc/${data.request.id}/approve`);
}

export async function payIn(server: TestServer, player: Client, amount = 500) {
  const { data } = await deposit(player, { amount });
  await (await server.staff()).ok('post', `/admin/deposits/${data.id}/approve`);
}

/** One player loses a stake to another at evens on the exchange. */
export async function lose(server: TestServer, loser: Client, stake: number, winner?: Client) {
  const market = (await server.createMatch()).markets[0]!;
  await bet(winner ?? (await registeredPlayer(server)), market, 0, 'lay', 2, stake);
  await bet(loser, market, 0, 'back', 2, stake);
  await settle(await server.staff(), market, 1);
  return market;
}

export async function qualify(server: TestServer, friend: Client & { id: number }, identity = {}) {
  await verifyAs(server, friend, identity);
  await payIn(server, friend);
  await lose(server, friend, 200);
}

export async function applicationOf(player: Client) {
  const sent = await player.post('/affiliate/apply', { channel: 'example.com', plan: 'A club newsletter.' });
  return sent.data ?? (await player.ok('get', '/affiliate/account')).application;
}
