import { usePager } from '@pavilion/api-client/core';
import type { Paged } from '../../kit';

const PAGE_SIZE = 50;

/** Pages through rows that are already here. */
export function usePages<Row>(rows: readonly Row[]): Paged<Row> {
  const { cursor = '0', turns } = usePager();
  const end = Number(cursor) + PAGE_SIZE;
  return {
    ...turns(end < rows.length ? String(end) : null),
    data: rows.slice(Number(cursor), end),
    error: undefined,
    isFetching: false,
    refetch: () => undefined,
  };
}
