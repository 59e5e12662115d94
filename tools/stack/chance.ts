import { createHash } from 'node:crypto';

export interface Chance {
  below(limit: number): number;
  oneIn(times: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
}

export function seededChance(seed: string): Chance {
  let draws = 0;
  const below = (limit: number): number =>
    createHash('sha256').update(`${seed}:${draws++}`).digest().readUInt32BE() % limit;
  return {
    below,
    oneIn: (times) => below(times) === 0,
    pick: <Item>(items: readonly Item[]) => items[below(items.length)] as Item,
  };
}
