import { clientOf, postOnce } from '@pavilion/api-client';
import type { bonusRoutes } from '@pavilion/contract/bonus';
import { useRealtimeEvent } from '@pavilion/realtime';
import { useAppDispatch } from '@pavilion/session';
import { completePage } from './other-providers';

const bonus = clientOf<typeof bonusRoutes, 'BonusClaims' | 'BonusOffers'>('BonusClaims', 'BonusOffers');

const CLAIMS = { keepUnusedDataFor: 0, provides: ['BonusClaims'] } as const;
const OFFERS = { keepUnusedDataFor: 0, provides: ['BonusOffers'] } as const;
const CHANGES = { invalidates: ['BonusClaims', 'BonusOffers'] } as const;

export const offersQuery = bonus.get('/bonus/offers', OFFERS);
const promotionsQuery = bonus.get('/promotions', {
  ...OFFERS,
  transform: (page) => ({ ...page, isOnBreak: false }),
});
export const offerQuery = bonus.get('/bonus/offers/:code', OFFERS);
export const claimsQuery = bonus.get('/bonus/claims', { ...CLAIMS, transform: completePage });
export const statsQuery = bonus.get('/bonus/claims/stats', CLAIMS);
export const partsQuery = bonus.get('/bonus/claims/parts', CLAIMS);
export const loyaltyQuery = bonus.get('/loyalty', CLAIMS);
export const claimBonus = postOnce(bonus, '/bonus/claims', CHANGES);
export const cancelBonus = postOnce(bonus, '/bonus/claims/cancel', CHANGES);
export const convertPoints = postOnce(bonus, '/loyalty/convert', { invalidates: ['BonusClaims'] });

export const offersFor = (isSignedIn: boolean): typeof offersQuery =>
  isSignedIn ? offersQuery : promotionsQuery;

/** Call it once on a page. The socket keeps both events back while a game is still showing its result. */
export function useLiveBonuses(): void {
  const dispatch = useAppDispatch();
  const refreshAll = (): void => void dispatch(bonus.invalidate('BonusClaims', 'BonusOffers'));
  useRealtimeEvent('balance_changed', () => void dispatch(bonus.invalidate('BonusClaims')));
  useRealtimeEvent('notified', refreshAll);
}
