import { read } from './actions/action';
import type { Player, World } from './world';

export async function listAll<Item>(
  world: World,
  player: Player,
  path: string,
  filter = '',
): Promise<Item[]> {
  const items: Item[] = [];
  for (let cursor = ''; ;) {
    type Page = { items: Item[]; nextCursor: string | number | null };
    const page = await read<Page>(world, player, `${path}?limit=100&${filter}${cursor}`);
    items.push(...page.items);
    if (page.nextCursor === null) return items;
    cursor = `&cursor=${page.nextCursor}`;
  }
}

/** Every acknowledged operation must be listed once, as it was acknowledged, and nothing else may be. */
export function compareLists<Entry, Item>(
  what: string,
  acknowledged: ReadonlyMap<number, Entry>,
  listed: readonly Item[],
  idOf: (item: Item) => number,
  agree: (entry: Entry, item: Item) => boolean,
): string[] {
  const unseen = new Map(acknowledged);
  const problems = listed.flatMap((item) => {
    const id = idOf(item);
    const entry = unseen.get(id);
    unseen.delete(id);
    if (!entry) return [`${what} ${id} exists more often than it was acknowledged.`];
    return agree(entry, item)
      ? []
      : [`${what} ${id} was acknowledged as ${JSON.stringify(entry)}, and is ${JSON.stringify(item)}`];
  });
  return [...problems, ...[...unseen.keys()].map((id) => `${what} ${id} was acknowledged, and is lost.`)];
}
