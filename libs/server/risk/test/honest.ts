import { cashOfPlayer } from '@pavilion/testing-server/cashier';
import { payIn, payOut, type Resident } from './town';
import type { World } from './world';

/** Makes some players, and adds their bets to the season. A function that it answers is called after the results. */
type Group = (world: World) => Promise<unknown>;

async function cashIn(player: Resident, share: number) {
  const amount = Math.floor((await cashOfPlayer(player)) * share);
  if (amount >= 100) await payOut(player, amount);
}

async function casual(world: World, player: Resident) {
  const deposit = world.pick([200, 500, 1000, 1000, 2000]);
  await payIn(world.server, player, deposit);
  for (let bets = world.between(2, 6); bets > 0; bets--)
    world.betAtMarket(player, Math.round(deposit * world.between(5, 13) * 0.01));
  return async () => world.chance(0.4) && cashIn(player, world.pick([0.5, 1]));
}

/** By name, how many of each a season of scale 1 has. */
export const HONEST: Record<string, [count: number, make: Group]> = {
  'casual players, a third of them behind two carriers’ addresses': [
    6,
    async (world) =>
      casual(
        world,
        await world.player({
          funds: 0,
          network: world.chance(0.33) ? world.pick(['198.51.100.1', '198.51.100.2']) : world.network(),
        }),
      ),
  ],
  // Half share a tablet, and one in ten a bank account or a mailbox.
  'households of two or three': [
    2,
    async (world) => {
      const network = world.network();
      const home = {
        network,
        address: `${network} Park Lane`,
        ...(world.chance(0.5) && { device: `tablet ${network}` }),
        ...(world.chance(0.1) &&
          world.pick([{ upiId: `home${network}@bank` }, { email: `home${network}@example.org` }])),
      };
      const afterwards: (() => Promise<unknown>)[] = [];
      const members: Resident[] = [];
      for (let size = world.between(2, 3); size > 0; size--) {
        const member = await world.player({ ...home, funds: 0 });
        if (world.chance(0.5)) await world.claimBonus(member);
        afterwards.push(await casual(world, member));
        members.push(member);
      }
      // They watch one match together, and each backs whom they like.
      const match = world.pick(world.matches);
      for (const member of members) world.betAtMarket(member, world.between(2, 4) * 10, { match });
      return async () => {
        for (const each of afterwards) await each();
      };
    },
  ],
  'pairs of traders who often meet, in and out as prices move': [
    1,
    async (world) => {
      const pair = [await world.player({ funds: 1_000_000 }), await world.player({ funds: 1_000_000 })];
      for (let matches = 4; matches > 0; matches--) {
        const match = world.pick(world.matches);
        for (let trades = 3; trades > 0; trades--) {
          const side = world.between(0, 1);
          world.betAtMarket(pair[side]!, world.between(2, 15) * 100, {
            match,
            against: world.chance(0.7) ? pair[1 - side] : undefined,
          });
        }
      }
    },
  ],
  'backers of favourites at 1.01 to 1.10': [
    2,
    async (world) => {
      const [player, deposit] = [await world.player({ funds: 0 }), world.between(2, 9) * 1000];
      await payIn(world.server, player, deposit);
      for (let bets = 2; bets > 0; bets--)
        world.betAtMarket(player, deposit / 2, {
          match: world.pick(world.matches.filter(({ isOneSided }) => isOneSided)),
          runner: 0,
        });
      return async () => world.chance(0.5) && cashIn(player, 1);
    },
  ],
  'one bet of 30% to all of a deposit, and a withdrawal if it wins': [
    3,
    async (world) => {
      const [player, deposit] = [await world.player({ funds: 0 }), world.pick([500, 1000, 2000, 3000])];
      await payIn(world.server, player, deposit);
      world.betAtMarket(player, (deposit * world.between(3, 10)) / 10);
      return async () => (await cashOfPlayer(player)) > deposit && cashIn(player, 1);
    },
  ],
};
