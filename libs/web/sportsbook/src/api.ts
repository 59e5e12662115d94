import { clientOf, postOnce } from '@pavilion/api-client';
import type { sportsbookRoutes } from '@pavilion/contract/sportsbook';
import { useRealtimeEvent } from '@pavilion/realtime';
import { useAppDispatch } from '@pavilion/session';

const sportsbook = clientOf<typeof sportsbookRoutes, 'SportsbookBets'>('SportsbookBets');

export const placeSlip = postOnce(sportsbook, '/sportsbook/bets', { invalidates: ['SportsbookBets'] });

export const builderQuery = sportsbook.get('/sportsbook/builder', { keepUnusedDataFor: 0 });

// A list that nobody shows hears of no change, so it is not kept.
export const betsQuery = sportsbook.get('/sportsbook/bets', {
  provides: ['SportsbookBets'],
  keepUnusedDataFor: 0,
});

/** Keeps the lists of the player's bets current. They are read again, since a bet that changed may enter or leave a page. */
export function useFollowBets(): void {
  const dispatch = useAppDispatch();
  const refresh = (): void => void dispatch(sportsbook.invalidate('SportsbookBets'));
  useRealtimeEvent('sportsbook_bets_changed', refresh);
  // The site catches up by itself after a reconnection, but not on what changed before the first.
  useRealtimeEvent('player_connected', ({ isAgain }) => isAgain || refresh());
}
