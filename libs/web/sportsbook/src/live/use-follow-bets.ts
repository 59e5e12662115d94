import { clientOf } from '@pavilion/api-client';
import { useRealtimeEvent } from '@pavilion/realtime';
import { useAppDispatch } from '@pavilion/session';

const client = clientOf<never, 'SportsbookBets'>('SportsbookBets');

/** Keeps the lists of the player's bets current. They are read again, since a bet that changed may enter or leave a page. */
export function useFollowBets(): void {
  const dispatch = useAppDispatch();
  const refresh = (): void => void dispatch(client.invalidate('SportsbookBets'));
  useRealtimeEvent('sportsbook_bets_changed', refresh);
  useRealtimeEvent('player_connected', refresh);
}
