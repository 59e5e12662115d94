import { ROULETTE_SPOTS, type RouletteSpot } from '@pavilion/fairness';
import type { CSSProperties } from 'react';

/**
 * The layout is 14 cells long, from zero to the column bets, and 5 across: the even chances, the dozens,
 * and the three columns of numbers. It stands upright on a phone and lies flat on a wide screen.
 */
export const LENGTH = 14;
export const BREADTH = 5;
const NUMBERS_FROM = 2;
/** How near to a line, in cells, a press counts as being on it. */
const LINE_REACH = 0.2;
const EVEN_CHANCES = ['low', 'even', 'red', 'black', 'odd', 'high'];

export interface Point {
  along: number;
  across: number;
}

/** A spot with a box of its own, whose middle is the point. */
export interface Cell extends Point {
  spot: RouletteSpot;
  length: number;
  breadth: number;
}

const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

/** Where a spot's chips lie. */
export function pointOf({ id, kind, numbers }: RouletteSpot): Point {
  if (id === '0') return { along: 0.5, across: NUMBERS_FROM + 1.5 };
  if (kind === 'evenChance') return { along: 2 + 2 * EVEN_CHANCES.indexOf(id), across: 0.5 };
  const boxed = numbers.filter((n) => n > 0);
  const along = numbers.includes(0) ? 1 : mean(boxed.map((n) => Math.ceil(n / 3) + 0.5));
  const across = mean(boxed.map((n) => NUMBERS_FROM + ((n - 1) % 3) + 0.5));
  if (kind === 'dozen') return { along, across: 1.5 };
  if (kind === 'column') return { along: LENGTH - 0.5, across };
  return { along, across: ['street', 'sixLine', 'firstFour'].includes(kind) ? NUMBERS_FROM : across };
}

const CELL_LENGTHS: Partial<Record<RouletteSpot['kind'], number>> = {
  straight: 1,
  column: 1,
  dozen: 4,
  evenChance: 2,
};

export const CELLS: readonly Cell[] = [...ROULETTE_SPOTS.values()].flatMap((spot) => {
  const length = CELL_LENGTHS[spot.kind];
  return length ? [{ spot, ...pointOf(spot), length, breadth: spot.id === '0' ? 3 : 1 }] : [];
});

const keyOf = ({ along, across }: Point): string => `${along} ${across}`;

const LINE_SPOTS = new Map(
  [...ROULETTE_SPOTS.values()]
    .filter(({ kind }) => !CELL_LENGTHS[kind])
    .map((spot) => [keyOf(pointOf(spot)), spot]),
);

const cellAt = ({ along, across }: Point): Cell | undefined =>
  CELLS.find(
    (cell) =>
      Math.abs(along - cell.along) <= cell.length / 2 && Math.abs(across - cell.across) <= cell.breadth / 2,
  );

const snap = (value: number): number =>
  Math.abs(value - Math.round(value)) <= LINE_REACH ? Math.round(value) : Math.floor(value) + 0.5;

/** The bet under a finger or a pointer: a line or a crossing if it is near one, else the cell. */
export const spotAt = (point: Point): RouletteSpot | undefined =>
  LINE_SPOTS.get(keyOf({ along: snap(point.along), across: snap(point.across) })) ?? cellAt(point)?.spot;

/** The next cell in a direction, each part of which is −1, 0 or 1. */
export const cellBeside = (cell: Cell, step: Point): Cell | undefined =>
  cellAt({
    along: cell.along + step.along * (cell.length / 2 + 0.5),
    across: cell.across + step.across * (cell.breadth / 2 + 0.5),
  });

/** Every inside bet that covers a number, the smallest first. */
export const insideSpotsWith = (pocket: number): RouletteSpot[] =>
  [...ROULETTE_SPOTS.values()].filter(({ numbers }) => numbers.length <= 6 && numbers.includes(pocket));

/** The stylesheet turns these into a position, for either way that the layout lies. */
export const placeAt = ({ along, across, length = 0, breadth = 0 }: Point & Partial<Cell>): CSSProperties =>
  ({ '--along': along, '--across': across, '--length': length, '--breadth': breadth }) as CSSProperties;
