import { RACE_LAPS, type RaceFrame } from '@pavilion/contract/sportsbook';
import { type Draw, itemAt } from '@pavilion/simulators';
import { between, cardOf, type Chance, drawEntrants, type Game, type MarketRule, rounded } from './game';

const KARTS = [
  'Copper Comet',
  'Night Swift',
  'Lucky Sprocket',
  'Mint Rocket',
  'Dune Hopper',
  'Velvet Bolt',
  'Paper Tiger',
  'Salt Runner',
  'Plum Thunder',
  'Tin Falcon',
  'Slow Burn',
  'Half Pint',
];
const CUPS = ['Lantern Cup', 'Harbour Sprint', 'Orchard Trophy', 'Midnight Dash', 'Lighthouse Prize'];
const FIELD = 6;
const PODIUM = 3;
const WINNING_FRAME = 54;
const FRAMES = 60;

/** Karts' indexes, first home first. */
type Order = readonly number[];

const total = (karts: Order, pace: readonly number[]): number =>
  karts.reduce((sum, kart) => sum + itemAt(pace, kart), 0);
const othersThan = (order: Order): number[] =>
  [...Array(FIELD).keys()].filter((kart) => !order.includes(kart));

function everyPodium(pace: readonly number[], order: Order = [], chance = 1): Chance<Order>[] {
  if (order.length === PODIUM) return [{ outcome: order, chance }];
  const left = othersThan(order);
  return left.flatMap((kart) =>
    everyPodium(pace, [...order, kart], (chance * itemAt(pace, kart)) / total(left, pace)),
  );
}

/** Sorting exponential times gives each place to one of the karts that are left, in proportion to its pace. */
function drawOrder(pace: readonly number[], secret: Draw): number[] {
  const times = pace.map((each) => -Math.log(1 - secret()) / each);
  return othersThan([]).sort((a, b) => itemAt(times, a) - itemAt(times, b));
}

/** Each kart surges and fades at random, and the surges die away as the finishing gaps open. */
function stageRace(order: Order, draw: Draw): RaceFrame[] {
  let behind = 0;
  const gaps = order.map((_, place) => (behind += place === 0 ? 0 : between(draw, 0.008, 0.03)));
  const karts = order.map((_, kart) => ({
    gap: itemAt(gaps, order.indexOf(kart)),
    waves: [1.1, 2.3].map((turns) => ({ turns: turns * between(draw, 0.7, 1.3), phase: draw() })),
  }));
  return Array.from({ length: FRAMES }, (_, frame) => {
    const time = frame / WINNING_FRAME;
    const swell = Math.sin(Math.PI * Math.min(time, 1));
    const laps = karts.map(({ gap, waves }) => {
      const surge = waves.reduce(
        (sum, { turns, phase }) => sum + Math.sin(2 * Math.PI * (turns * time + phase)),
        0,
      );
      return rounded(RACE_LAPS * time + 0.035 * swell * surge - gap * Math.min(time, 1) ** 3, 4);
    });
    return { game: 'race', laps };
  });
}

const rulesFor = (karts: string[]): MarketRule<Order>[] => [
  {
    id: 'winner',
    name: 'Winner',
    type: 'race_winner',
    selections: karts.map((name, kart) => ({ name, wins: (order) => order[0] === kart })),
  },
  {
    id: 'podium',
    name: 'Top three',
    type: 'podium',
    selections: karts.map((name, kart) => ({ name, wins: (order) => order.slice(0, PODIUM).includes(kart) })),
  },
];

export const race: Game = {
  cycleMs: 80_000,
  card(draw, number) {
    const karts = drawEntrants(KARTS, FIELD, draw);
    const pace = karts.map(({ strength }) => 6 ** strength);
    return cardOf({
      name: itemAt(CUPS, number % CUPS.length),
      entrants: karts,
      rulesFor,
      chances: everyPodium(pace),
      play(secret) {
        const order = drawOrder(pace, secret);
        return { frames: stageRace(order, secret), result: { order }, outcome: order };
      },
    });
  },
};
