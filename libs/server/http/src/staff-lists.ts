import { AppError } from '@pavilion/runtime';
import type { CsvRow } from './csv';

export const STAFF_PAGE_SIZE = 50;

const EXPORT_PAGE_SIZE = 1000;
const DAY_MS = 86_400_000;

export interface PageRequest {
  readonly cursor?: number;
  readonly limit?: number;
}

export interface KeyedPage<Item> {
  items: Item[];
  nextCursor: string | null;
}

/** From a query that asked for one row more than the limit. */
export const pageFrom = <Item extends { id: number }>(
  rows: readonly Item[],
  limit: number,
): KeyedPage<Item> => ({
  items: rows.slice(0, limit),
  nextCursor: rows.length > limit ? String(rows[limit - 1]?.id) : null,
});

/** A whole list for `csvFile`, fetched a page at a time as it is sent. */
export async function* allPages<Item>(
  read: (page: Required<Pick<PageRequest, 'limit'>> & PageRequest) => Promise<KeyedPage<Item>>,
  toRow: (item: Item) => CsvRow,
): AsyncGenerator<CsvRow[]> {
  let cursor: number | undefined;
  do {
    const { items, nextCursor } = await read({ cursor, limit: EXPORT_PAGE_SIZE });
    yield items.map(toRow);
    cursor = nextCursor === null ? undefined : Number(nextCursor);
  } while (cursor !== undefined);
}

/** Two ISO days, both included, as the first moment in the period and the first after it. */
export function utcPeriod({ from, to }: { from?: string; to?: string }): { from?: Date; until?: Date } {
  if (from && to && from > to)
    throw new AppError('INVALID_REQUEST', { cause: 'the last day is before the first' });
  return {
    from: from ? new Date(from) : undefined,
    until: to ? new Date(Date.parse(to) + DAY_MS) : undefined,
  };
}
