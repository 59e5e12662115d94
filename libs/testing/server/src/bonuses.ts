import type { OfferSettings } from '@pavilion/contract/bonus';
import { recordSettledWagers, reverseSettledWagers, type SettledWager } from '@pavilion/ledger';
import { amountFromWire, ZERO } from '@pavilion/money';
import { deposit } from './cashier';
import type { Client, Player, TestServer } from '.';

export const DAY = 86_400_000;

let serial = 0;

/** 100 in 4 parts, each released by 50 staked in the casino. */
export const offerWith = (differences: Partial<OfferSettings> = {}): OfferSettings => ({
  name: 'Test offer',
  translatedNames: {},
  code: `TEST${(serial += 1)}`,
  type: 'code',
  product: 'casino',
  amount: 100,
  percent: null,
  cap: null,
  minDeposit: null,
  period: null,
  rollover: 2,
  parts: 4,
  weights: {},
  minOdds: null,
  maxStake: null,
  days: 7,
  startsAt: null,
  endsAt: null,
  audience: 'everyone',
  claimsPerPlayer: 1,
  maxClaims: null,
  isEnabled: true,
  ...differences,
});

export async function addOffer(server: TestServer, differences?: Partial<OfferSettings>, brandId = 'alpha') {
  const { id, settings } = await (
    await server.staff()
  ).ok('post', '/admin/offers', { ...offerWith(differences), brandId });
  return { id: id as number, settings: settings as OfferSettings, code: settings.code as string };
}

export const claim = (player: Client, code: string, headers?: Record<string, string>) =>
  player.post('/bonus/claims', { code }, headers);

export async function claimNew(server: TestServer, player: Client, differences?: Partial<OfferSettings>) {
  const { code } = await addOffer(server, differences);
  return player.ok('post', '/bonus/claims', { code });
}

export const walletOf = async (player: Client) => (await player.ok('get', '/profile')).wallet;
export const claimOf = async (player: Client, claimId: number) =>
  (await player.ok('get', `/bonus/claims/parts?claimId=${claimId}`)).claim;

/** Lets the timed job run. */
export const sweep = (server: TestServer) => server.clock.jump(5000);

/** Records a round that returned its stake, as a game would, so that cash moves only by the bonus. */
export async function stake(
  server: TestServer,
  player: Player,
  units: number,
  differences: Partial<SettledWager> = {},
) {
  const staked = amountFromWire(units);
  const wager: SettledWager = {
    playerId: player.id,
    brandId: 'alpha',
    currency: 'PLAY',
    moneyMode: 'play',
    product: 'casino',
    game: 'dice',
    reference: `test:${(serial += 1)}`,
    revision: 0,
    staked,
    risked: staked,
    qualifying: staked,
    oddsHundredths: 200n,
    result: ZERO,
    commission: ZERO,
    isVoid: false,
    settledAt: server.clock.date(),
    ...differences,
  };
  await server.database.transaction((tx) => recordSettledWagers(tx, [wager]));
  return wager;
}

export const rollBack = (server: TestServer, { reference, revision, playerId }: SettledWager) =>
  server.database.transaction((tx) =>
    reverseSettledWagers(tx, { reference, revision, playerIds: [playerId] }, server.clock.date()),
  );

/** Returns what was credited, in the wallet's currency. */
export async function approvedDeposit(server: TestServer, player: Client, amount: number): Promise<number> {
  const { data } = await deposit(player, { amount });
  await (await server.staff()).ok('post', `/admin/deposits/${data.id}/approve`);
  return data.amount;
}
