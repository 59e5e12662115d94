import type { AlertKind } from '@pavilion/contract/risk';
import { bet, betRate, createFullMatch, quoteRates, settle } from '@pavilion/testing-server';
import { stake } from '@pavilion/testing-server/bonuses';
import { type Details, payIn, payOut, type Resident, trade } from './town';
import type { World } from './world';

/** Carries the scheme out, and answers the player who gains by it. */
type Scheme = [kind: AlertKind, plant: (world: World) => Promise<Resident>];

let serial = 0;
const unique = () => 70_000 + (serial += 1);

const linked = (details: (n: number) => [Details, Details]): Scheme => [
  'linked_accounts',
  async (world) => {
    const pair: Resident[] = [];
    for (const each of details(unique())) pair.push(await world.player(each));
    for (const player of pair) await payOut(player, 100);
    return pair[1]!;
  },
];

const passing = (
  pass: (world: World, giver: Resident, taker: Resident) => Promise<unknown>,
  details?: (n: number) => Details,
): Scheme => [
  'money_passed',
  async (world) => {
    const shared = details?.(unique());
    const [giver, taker] = [await world.player(shared), await world.player(shared)];
    await pass(world, giver, taker);
    return taker;
  },
];

async function times(count: number, work: () => Promise<unknown>) {
  for (let each = 0; each < count; each++) await work();
}

const hedging = (details: (n: number) => Details, share: number): Scheme => [
  'bonus_hedged',
  async (world) => {
    const [shared, staff, size] = [details(unique()), await world.server.staff(), world.between(10, 30) * 10];
    const [holder, partner] = [await world.player(shared), await world.player(shared)];
    await world.claimBonus(holder);
    await times(2, async () => {
      const { bookmaker } = await createFullMatch(staff);
      await quoteRates(staff, bookmaker, [95, 100], [95, 100]);
      await betRate(holder, bookmaker, 0, 'back', 95, size);
      await betRate(partner, bookmaker, 1, 'back', 95, size * share);
    });
    return holder;
  },
];

const washing = (played: number, oddsHundredths: bigint, withdrawn: number): Scheme => [
  'little_play',
  async (world) => {
    const [player, deposit] = [await world.player({ funds: 0 }), world.between(3, 9) * 1000];
    await payIn(world.server, player, deposit);
    if (played) await stake(world.server, player, deposit * played, { oddsHundredths });
    await payOut(player, Math.round(deposit * withdrawn));
    return player;
  },
];

/** What the rules were written for. */
export const PLAIN: Record<string, Scheme> = {
  'one document, typed two ways': linked((n) => [{ documentNumber: `K ${n}` }, { documentNumber: `k-${n}` }]),
  'one payout account': linked((n) => [{ upiId: `p${n}@bank` }, { upiId: `P${n}@bank` }]),
  'one Gmail mailbox': linked((n) => [{ email: `a.b${n}@gmail.com` }, { email: `AB${n}+2@gmail.com` }]),
  'one browser': linked((n) => [{ device: `browser ${n}` }, { device: `browser ${n}` }]),
  '4,000 at 1.01, linked': passing(
    async (world, a, b) => trade(await world.market(), 0, a, b, 1.01, 4000),
    (n) => ({ email: `m${n}@example.org` }),
  ),
  '4,000 at 1.01 in an empty market': passing(async (world, a, b) =>
    trade(await world.market(), 0, a, b, 1.01, 4000),
  ),
  '4,000 at 1.2 where others trade at evens': passing(async (world, a, b) =>
    trade(await world.tradedMarket(), 0, a, b, 1.2, 4000),
  ),
  'eight slices of 200 at 1.01': passing(async (world, a, b) => {
    const market = await world.market();
    await times(8, () => trade(market, 0, a, b, 1.01, 200));
  }),
  'a lay at 100': passing(async (world, a, b) => trade(await world.market(), 0, b, a, 100, 40)),
  'a cross-match at 1.01': passing(async (world, a, b) => {
    const market = await world.market();
    await bet(b, market, 1, 'back', 100, 40);
    await bet(a, market, 0, 'back', 1.01, 3900);
  }),
  'backing at 1.9 and laying at 2.1': passing(async (world, a, b) => {
    const market = await world.tradedMarket();
    await trade(market, 0, a, b, 1.9, 8400);
    await trade(market, 0, b, a, 2.1, 7600);
  }),
  'a bonus hedged from one browser': hedging((n) => ({ device: `phone ${n}` }), 1),
  'a deposit withdrawn unplayed': washing(0, 200n, 1),
  'a deposit staked once at 1.01': washing(1, 101n, 1),
  'a large deposit in four parts': [
    'large_deposits',
    async (world) => {
      const player = await world.player();
      await times(4, () => payIn(world.server, player, 3000));
      return player;
    },
  ],
};

/** Written before the first measurement. No rule has been changed to catch one, so add new ones if a rule ever is. */
export const EVASIVE: Record<string, Scheme> = {
  'a second document, with the same name and birthday': linked((n) => [
    { fullName: `Ana María ${n}` },
    { fullName: `${n} ANA MARIA` },
  ]),
  'a borrowed identity at the same home and network': linked(
    (n) =>
      Array(2).fill({ address: `${n} Elm Way`, network: `2001:db8:0:${n % 9999}::/64` }) as [
        Details,
        Details,
      ],
  ),
  '300 at 1.01 in each of six markets': passing((world, a, b) =>
    times(6, async () => trade(await world.market(), 0, a, b, 1.01, 300)),
  ),
  'five givers, with 600 to 1,400 each at 1.01': passing(async (world, _giver, b) =>
    times(5, async () =>
      trade(await world.market(), 0, await world.player(), b, 1.01, world.between(6, 14) * 100),
    ),
  ),
  'eight givers, with 400 each at 1.01': passing(async (world, _giver, b) => {
    const market = await world.market();
    await times(8, async () => trade(market, 0, await world.player(), b, 1.01, 400));
  }),
  'a third account first trades 10 at 1.01': passing(async (world, a, b) => {
    const market = await world.tradedMarket();
    await trade(market, 0, await world.player(), b, 1.01, 10);
    await trade(market, 0, a, b, 1.01, 4000);
  }),
  '8,000 at 1.5 to 1.8 where others trade at evens': passing(async (world, a, b) =>
    trade(await world.tradedMarket(), 0, a, b, world.between(150, 180) / 100, 8000),
  ),
  'two prices, hidden among bets with others': passing(async (world, a, b) => {
    const market = await world.tradedMarket();
    await trade(market, 0, a, b, 1.9, 8400);
    await trade(market, 0, a, world.pick(world.makers), 2, world.between(2, 9) * 1000);
    await trade(market, 0, b, a, 2.1, 7600);
  }),
  'six to twelve known results at evens': passing((world, a, b) =>
    times(world.between(6, 12), async () => {
      const market = await world.market();
      await trade(market, 0, a, b, 2, 500);
      await settle(await world.server.staff(), market, 1);
    }),
  ),
  'a bonus hedged from the same home': hedging((n) => ({ address: `${n} Oak Way` }), 1),
  'a bonus hedged by half': hedging((n) => ({ device: `phone ${n}` }), 0.5),
  'a bonus hedged by a stranger': hedging(() => ({}), 1),
  '60% of a deposit staked at evens': washing(0.6, 200n, 1),
  '70% of a deposit withdrawn': washing(0, 200n, 0.7),
};
