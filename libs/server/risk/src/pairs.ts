import { unnest } from '@pavilion/database';
import type { RawBuilder } from 'kysely';

export type Pair = readonly [number, number];

export const lowFirst = ([a, b]: Pair): Pair => (a < b ? [a, b] : [b, a]);

export const distinctPairs = (pairs: readonly Pair[]): Pair[] => [
  ...new Map(pairs.map(lowFirst).map((pair) => [pair.join(), pair])).values(),
];

/** With the columns `place`, `first_id` and `second_id`. */
export const pairsTable = (pairs: readonly Pair[]): RawBuilder<unknown> =>
  unnest([...pairs.entries()], {
    place: ['int', ([place]) => place],
    first_id: ['int', ([, pair]) => pair[0]],
    second_id: ['int', ([, pair]) => pair[1]],
  });
