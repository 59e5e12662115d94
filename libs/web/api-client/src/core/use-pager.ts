import { useState } from 'react';

export interface PageTurns {
  /** From 1. */
  page: number;
  onPrevious?: () => void;
  onNext?: () => void;
}

interface CursorPager {
  /** Of the page to show. The first has none. */
  cursor: string | undefined;
  /** Give it the `nextCursor` of that page. */
  turns(nextCursor: string | null | undefined): PageTurns;
}

/** Keeps the reader's place in a list that pages by cursor. A change of `filter` returns to the first page. */
export function usePager(filter?: unknown): CursorPager {
  const list = JSON.stringify(filter);
  const [trail, setTrail] = useState({ list, cursors: [] as string[] });
  if (trail.list !== list) setTrail({ list, cursors: [] });
  const cursors = trail.list === list ? trail.cursors : [];
  return {
    cursor: cursors.at(-1),
    turns: (nextCursor) => ({
      page: cursors.length + 1,
      onPrevious: cursors.length > 0 ? () => setTrail({ list, cursors: cursors.slice(0, -1) }) : undefined,
      onNext: nextCursor ? () => setTrail({ list, cursors: [...cursors, nextCursor] }) : undefined,
    }),
  };
}
