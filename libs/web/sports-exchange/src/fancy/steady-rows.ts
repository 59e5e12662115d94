import { type Market, MARKET_TYPES } from '@pavilion/contract/matches';
import type { LiveMarket } from '@pavilion/realtime';
import { useEffect, useState } from 'react';

/** A finger that was on its way to a market as it closed must not find another one there. */
const RESULT_SHOWN_MS = 5000;

interface SteadyRows {
  /** Market ids, top to bottom. */
  readonly rows: readonly number[];
  /** When each market that has been met was first seen closed, or null while it is open. */
  readonly closedAt: ReadonlyMap<number, number | null>;
}

export const NO_ROWS: SteadyRows = { rows: [], closedAt: new Map() };

type Listed = Pick<Market, 'marketId' | 'status' | 'type' | 'params'>;

const rankOf = ({ type }: Listed): number => (type ? MARKET_TYPES.indexOf(type) : MARKET_TYPES.length);
const byKind = (a: Listed, b: Listed): number =>
  rankOf(a) - rankOf(b) || (a.params?.overs ?? 0) - (b.params?.overs ?? 0) || a.marketId - b.marketId;

/**
 * No row ever moves. A market that closes keeps its row, which shows the result until a new market takes it over;
 * a new market that finds no such row goes to the end. Gives `before` itself when nothing changed.
 */
export function steadyRows(before: SteadyRows, markets: readonly Listed[], now: number): SteadyRows {
  const changed = markets.filter(({ marketId, status }) => {
    const closedAt = before.closedAt.get(marketId);
    return closedAt === undefined || (closedAt !== null) !== (status === 'closed');
  });
  if (changed.length === 0) return before;

  const rows = [...before.rows];
  const closedAt = new Map(before.closedAt);
  for (const { marketId, status } of changed) closedAt.set(marketId, status === 'closed' ? now : null);
  for (const { marketId, status } of changed.sort(byKind)) {
    if (status === 'closed' || rows.includes(marketId)) continue;
    const free = rows.findIndex((id) => now - (closedAt.get(id) ?? now) >= RESULT_SHOWN_MS);
    rows[free === -1 ? rows.length : free] = marketId;
  }
  return { rows, closedAt };
}

/** The ids of the markets to show, in an order that holds while the page is looked at. Waking clears the old results. */
export function useSteadyRows(markets: readonly LiveMarket[]): readonly number[] {
  const [held, setHeld] = useState(NO_ROWS);
  const [isWaking, setWaking] = useState(false);
  useEffect(() => {
    const wake = (): void => setWaking(!document.hidden);
    document.addEventListener('visibilitychange', wake);
    return () => document.removeEventListener('visibilitychange', wake);
  }, []);

  const hasWoken = isWaking && !markets.some(({ isStale }) => isStale);
  const steady = steadyRows(hasWoken ? NO_ROWS : held, markets, Date.now());
  if (hasWoken) setWaking(false);
  if (steady !== held) setHeld(steady);
  return steady.rows;
}
