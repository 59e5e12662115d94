import type { SportsbookBet } from '@pavilion/contract/sportsbook';
import { useRealtimeEvent } from '@pavilion/realtime';
import { useEffect, useRef, useState } from 'react';
import type { ListedItem } from './api';

const isBet =
  (id: number) =>
  (item: ListedItem): boolean =>
    item.product === 'sportsbook' && item.bet.id === id;

/**
 * A full cash out settles a sportsbook bet, which would take it from under the player's finger.
 * It keeps its place among the open bets, saying that it is done, until `list` names another list.
 */
export function useWithCashedOut(
  items: readonly ListedItem[] | undefined,
  list = '',
): readonly ListedItem[] | undefined {
  const [kept, setKept] = useState<{ list: string; bet: SportsbookBet }[]>([]);
  // The list may be fetched again before the push comes.
  const lastShownIn = useRef(new Map<number, string>());
  useEffect(() => {
    for (const { product, bet } of items ?? [])
      if (product === 'sportsbook') lastShownIn.current.set(bet.id, list);
  }, [items, list]);
  useRealtimeEvent('sportsbook_bets_changed', ({ bets }) => {
    const done = bets.filter(
      ({ id, status }) =>
        status === 'cashed_out' &&
        lastShownIn.current.get(id) === list &&
        !kept.some(({ bet }) => bet.id === id),
    );
    if (done.length > 0) setKept((before) => [...before, ...done.map((bet) => ({ list, bet }))]);
  });
  if (kept.some((each) => each.list !== list)) setKept([]);

  const gone = kept.filter(({ bet }) => !items?.some(isBet(bet.id)));
  if (!items || gone.length === 0) return items;
  return [...items, ...gone.map(({ bet }): ListedItem => ({ product: 'sportsbook', bet }))].sort(
    (a, b) => Date.parse(b.bet.placedAt ?? '') - Date.parse(a.bet.placedAt ?? ''),
  );
}
