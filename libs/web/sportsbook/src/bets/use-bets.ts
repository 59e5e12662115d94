import { clientOf } from '@pavilion/api-client';
import type { SportsbookBet, SportsbookBetsQuery, sportsbookRoutes } from '@pavilion/contract/sportsbook';
import { useFollowBets } from '../live/use-follow-bets';

const betsQuery = clientOf<typeof sportsbookRoutes, 'SportsbookBets'>('SportsbookBets').get(
  '/sportsbook/bets',
  {
    provides: ['SportsbookBets'],
    // A list that nobody shows hears of no change.
    keepUnusedDataFor: 0,
  },
);

export interface LoadedBets {
  page?: { items: SportsbookBet[]; nextCursor: string | null };
  hasFailed: boolean;
  retry(): void;
}

export function useBets(query: SportsbookBetsQuery): LoadedBets {
  const { currentData, error, refetch } = betsQuery.useQuery({ query });
  useFollowBets();
  return { page: currentData, hasFailed: Boolean(error), retry: () => void refetch() };
}
