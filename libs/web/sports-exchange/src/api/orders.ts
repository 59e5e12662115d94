import { useIsProviderMode } from '@pavilion/app-kit';
import { MAX_PAGE_SIZE } from '@pavilion/contract';
import { type Amount, amountFromWire, sum } from '@pavilion/money';
import { selectIsSignedIn, useAppSelector } from '@pavilion/session';
import { type BetList, betsApi, type ListedBet } from './bets';

const { useUnmatchedBetsQuery } = betsApi.injectEndpoints({
  endpoints: (build) => ({
    unmatchedBets: build.query<ListedBet[], number>({
      async queryFn(marketId, _api, _options, fetch) {
        const bets: ListedBet[] = [];
        let cursor: BetList['nextCursor'];
        do {
          const query = { marketId, state: 'unmatched', limit: MAX_PAGE_SIZE, cursor };
          const { data, error } = await fetch({ path: '/bets', query, quiet: true });
          if (error) return { error };
          bets.push(...(data as BetList).items);
          cursor = (data as BetList).nextCursor;
        } while (cursor);
        return { data: bets };
      },
      providesTags: ['Bets'],
    }),
  }),
});

const NO_ORDERS: ListedBet[] = [];

/** All of the player's bets in a market that are not yet fully matched. */
export function useOrders(marketId: number): ListedBet[] {
  const [isSignedIn, isProviderMode] = [useAppSelector(selectIsSignedIn), useIsProviderMode()];
  const skip = !isSignedIn || isProviderMode;
  return useUnmatchedBetsQuery(marketId, { skip, refetchOnMountOrArgChange: true }).currentData ?? NO_ORDERS;
}

export const ordersAt = (orders: readonly ListedBet[], selectionId: number, odds: number): ListedBet[] =>
  orders.filter((order) => order.selectionId === selectionId && order.odds === odds);

export const unmatchedIn = (orders: readonly ListedBet[]): Amount =>
  sum(orders.map(({ unmatchedStake = 0 }) => amountFromWire(unmatchedStake)));
