import { clientOf } from '@pavilion/api-client';
import type { bonusRoutes } from '@pavilion/contract/bonus';
import { useRealtimeEvent } from '@pavilion/realtime';
import { useAppDispatch } from '@pavilion/session';
import { completePage } from './other-providers';

const { get, postOnce, invalidate } = clientOf<typeof bonusRoutes, 'BonusClaims' | 'BonusOffers'>(
  'BonusClaims',
  'BonusOffers',
);

const CLAIMS = { keepUnusedDataFor: 0, provides: ['BonusClaims'] } as const;
const OFFERS = { keepUnusedDataFor: 0, provides: ['BonusOffers'] } as const;
const CHANGES = { invalidates: ['BonusClaims', 'BonusOffers'] } as const;

export const offersQuery = get('/bonus/offers', OFFERS);
const promotionsQuery = get('/promotions', {
  ...OFFERS,
  transform: (page) => ({ ...page, isOnBreak: false }),
});
export const offerQuery = get('/bonus/offers/:code', OFFERS);
export const claimsQuery = get('/bonus/claims', { ...CLAIMS, transform: completePage });
export const statsQuery = get('/bonus/claims/stats', CLAIMS);
export const partsQuery = get('/bonus/claims/parts', CLAIMS);
export const loyaltyQuery = get('/loyalty', CLAIMS);
export const claimBonus = postOnce('/bonus/claims', CHANGES);
export const cancelBonus = postOnce('/bonus/claims/cancel', CHANGES);
export const convertPoints = postOnce('/loyalty/convert', { invalidates: ['BonusClaims'] });

export const offersFor = (isSignedIn: boolean): typeof offersQuery =>
  isSignedIn ? offersQuery : promotionsQuery;

/** Call it once on a page. The socket keeps both events back while a game is still showing its result. */
export function useLiveBonuses(): void {
  const dispatch = useAppDispatch();
  const refreshAll = (): void => void dispatch(invalidate('BonusClaims', 'BonusOffers'));
  useRealtimeEvent('balance_changed', () => void dispatch(invalidate('BonusClaims')));
  useRealtimeEvent('notified', refreshAll);
  useRealtimeEvent('player_connected', ({ isAgain }) => isAgain && refreshAll());
}
