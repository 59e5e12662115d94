import { useIsProviderMode } from '@pavilion/app-kit';
import { MAX_PAGE_SIZE } from '@pavilion/contract';
import { type Amount, amountFromWire, sum } from '@pavilion/money';
import { selectIsSignedIn, useAppSelector } from '@pavilion/session';
import type { ListedBet } from './bets';
import { exchange } from './client';

const everyBetQuery = exchange.get('/bets', { provides: ['Bets'], everyPage: true });

const NO_ORDERS: ListedBet[] = [];

/** All of the player's bets in a market that are not yet fully matched. */
export function useOrders(marketId: number): ListedBet[] {
  const [isSignedIn, isProviderMode] = [useAppSelector(selectIsSignedIn), useIsProviderMode()];
  const skip = !isSignedIn || isProviderMode;
  const query = { marketId, state: 'unmatched', limit: MAX_PAGE_SIZE } as const;
  const { currentData } = everyBetQuery.useQuery({ query }, { skip, refetchOnMountOrArgChange: true });
  return currentData?.items ?? NO_ORDERS;
}

export const ordersAt = (orders: readonly ListedBet[], selectionId: number, odds: number): ListedBet[] =>
  orders.filter((order) => order.selectionId === selectionId && order.odds === odds);

export const unmatchedIn = (orders: readonly ListedBet[]): Amount =>
  sum(orders.map(({ unmatchedStake = 0 }) => amountFromWire(unmatchedStake)));
