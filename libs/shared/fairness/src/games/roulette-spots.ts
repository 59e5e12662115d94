import { pocketColour } from './roulette-wheel';

export const ROULETTE_BET_KINDS = [
  'straight',
  'split',
  'street',
  'trio',
  'corner',
  'firstFour',
  'sixLine',
  'dozen',
  'column',
  'evenChance',
] as const;
type RouletteBetKind = (typeof ROULETTE_BET_KINDS)[number];

export interface RouletteSpot {
  /** An inside bet is its numbers in rising order, such as `17-20`. An outside bet has a name. */
  readonly id: string;
  readonly kind: RouletteBetKind;
  readonly numbers: readonly number[];
}

const where = (test: (n: number) => boolean): number[] =>
  Array.from({ length: 36 }, (_, index) => index + 1).filter(test);

const inside = (kind: RouletteBetKind, numbers: number[]): RouletteSpot => ({
  id: numbers.join('-'),
  kind,
  numbers,
});

/** One shape of bet, at each number where it fits on the layout. */
const shapes = (kind: RouletteBetKind, offsets: number[], fits: (n: number) => boolean): RouletteSpot[] =>
  where(fits)
    .map((first) => offsets.map((offset) => first + offset))
    .filter((numbers) => numbers.every((n) => n <= 36))
    .map((numbers) => inside(kind, numbers));

const outside = (id: string, kind: RouletteBetKind, test: (n: number) => boolean): RouletteSpot => ({
  id,
  kind,
  numbers: where(test),
});

const allSpots = (): RouletteSpot[] => [
  inside('straight', [0]),
  ...shapes('straight', [0], () => true),
  ...[1, 2, 3].map((n) => inside('split', [0, n])),
  ...shapes('split', [0, 1], (n) => n % 3 !== 0),
  ...shapes('split', [0, 3], () => true),
  ...shapes('street', [0, 1, 2], (n) => n % 3 === 1),
  inside('trio', [0, 1, 2]),
  inside('trio', [0, 2, 3]),
  ...shapes('corner', [0, 1, 3, 4], (n) => n % 3 !== 0),
  inside('firstFour', [0, 1, 2, 3]),
  ...shapes('sixLine', [0, 1, 2, 3, 4, 5], (n) => n % 3 === 1),
  ...[1, 2, 3].map((at) => outside(`dozen${at}`, 'dozen', (n) => Math.ceil(n / 12) === at)),
  ...[1, 2, 3].map((at) => outside(`column${at}`, 'column', (n) => n % 3 === at % 3)),
  outside('low', 'evenChance', (n) => n <= 18),
  outside('even', 'evenChance', (n) => n % 2 === 0),
  outside('red', 'evenChance', (n) => pocketColour(n) === 'red'),
  outside('black', 'evenChance', (n) => pocketColour(n) === 'black'),
  outside('odd', 'evenChance', (n) => n % 2 === 1),
  outside('high', 'evenChance', (n) => n > 18),
];

/** All 157 places where a chip may lie. */
export const ROULETTE_SPOTS: ReadonlyMap<string, RouletteSpot> = new Map(
  allSpots().map((spot) => [spot.id, spot]),
);
