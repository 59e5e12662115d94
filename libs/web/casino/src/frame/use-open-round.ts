import type { CasinoRound } from '@pavilion/contract/casino';
import { selectIsSignedIn, useAppSelector } from '@pavilion/session';
import { openRoundQuery } from '../api/rounds';
import { useGame } from './game-context';

/** The round that was open when the page loaded. It is read again when a move finds that the round has moved on. */
export function useOpenRound<View>(): {
  round: CasinoRound<View> | null;
  isLoading: boolean;
  readAt?: number;
} {
  const skip = !useAppSelector(selectIsSignedIn);
  const query = { gameId: useGame().gameId, state: 'open' } as const;
  const { currentData, isLoading, fulfilledTimeStamp } = openRoundQuery.useQuery({ query }, { skip });
  return { round: (currentData ?? null) as CasinoRound<View> | null, isLoading, readAt: fulfilledTimeStamp };
}
