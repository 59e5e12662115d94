import type { HistoryItem } from '@pavilion/contract/bet-history';
import type { Db, Page } from '@pavilion/database';
import type { BetSource, OwnBets } from '@pavilion/ports';

/** Always in one order, which is that of a cursor's parts. Null for one that is not asked. */
export type Sources = readonly (BetSource | null)[];

export const idOf = ({ product, bet }: HistoryItem): number => (product === 'exchange' ? bet.betId : bet.id);

/**
 * A page of the sources' bets, newest first. Each source keeps its own order and has its own part of the cursor,
 * so no bet is shown twice or passed over, even among bets of one moment or while new ones are placed.
 */
export async function mergedPage(
  db: Db,
  sources: Sources,
  own: OwnBets,
  { cursor, limit }: { cursor?: string; limit: number },
): Promise<Page<HistoryItem>> {
  const cursors = cursor?.split('-') ?? [];
  const pages = await Promise.all(
    sources.map(
      (source, at) =>
        source?.page(db, own, { cursor: cursors[at], limit }) ?? { items: [], nextCursor: null },
    ),
  );
  const placedAt = ({ items: [next] }: Page<HistoryItem>): string => next?.bet.placedAt ?? '';

  const items: HistoryItem[] = [];
  while (items.length < limit) {
    const newest = pages.reduce((a, b) => (placedAt(b) > placedAt(a) ? b : a)).items.shift();
    if (!newest) break;
    items.push(newest);
  }
  // No bet comes before id 0.
  const rest = pages.map(({ items: [next], nextCursor }) => (next ? idOf(next) + 1 : Number(nextCursor)));
  return { items, nextCursor: rest.some((id) => id > 0) ? rest.join('-') : null };
}
