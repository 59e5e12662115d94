import type { LapseReason } from '@pavilion/contract/betting';
import type { Amount } from '@pavilion/money';

export type CashOutTrouble = 'moved' | 'no_offers' | 'level' | 'suspended' | 'closed' | 'barred';

/** What befell a player's bets in one market without their asking, so that no reply tells them of it. */
export type News = { readonly playerId: number; readonly amount: Amount } & (
  | { readonly kind: 'matched' | 'own_order' | 'cashed_out'; readonly reason?: undefined }
  | { readonly kind: 'lapsed'; readonly reason: LapseReason }
  | { readonly kind: 'not_cashed_out'; readonly reason: CashOutTrouble }
);
