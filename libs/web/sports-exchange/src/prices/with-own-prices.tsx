import type { ListedBet } from '@pavilion/bet-slip';
import { oppositeSide } from '@pavilion/odds';
import { type ReactNode, useMemo } from 'react';
import { isResting, useOrders } from '../api/bets';
import { usePositions } from '../api/position';
import { OwnPricesContext } from './own-prices';

/** A back that rests is offered to those who lay. */
function pricesOf(orders: readonly ListedBet[]): Map<string, number[]> {
  const prices = new Map<string, number[]>();
  for (const { marketId, selectionId, type, odds } of orders.filter(isResting)) {
    if (!type || !odds) continue;
    const key = `${marketId}:${selectionId}:${oppositeSide(type)}`;
    prices.set(key, [...(prices.get(key) ?? []), odds]);
  }
  return prices;
}

/** Marks the player's own orders among the prices inside it. It asks for them only when there are some. */
export function WithOwnPrices({ children }: { children: ReactNode }): ReactNode {
  const hasOrders = usePositions()?.some(({ runners }) =>
    runners.some(({ unmatchedWin, unmatchedLose }) => unmatchedWin !== 0 || unmatchedLose !== 0),
  );
  const orders = useOrders(undefined, !hasOrders);
  const prices = useMemo(() => pricesOf(orders), [orders]);
  return <OwnPricesContext value={prices}>{children}</OwnPricesContext>;
}
