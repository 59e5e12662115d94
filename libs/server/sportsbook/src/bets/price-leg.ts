import { eventKeyOf } from '@pavilion/contract/sportsbook';
import { AppError } from '@pavilion/runtime';
import { eventIn, findSelection, jointState, marketIn, type MarketState, type Offer } from '../offers/offer';
import { priceBuilder } from '../scores/builder';
import { type Chances, chancesOf } from '../scores/claims';
import type { AskedLeg, PricedLeg } from './bet';

/** Every market that must stand still while these legs are priced. */
export const marketKeysOf = (legs: readonly Pick<AskedLeg, 'marketKey' | 'parts'>[]): string[] =>
  legs.flatMap((leg) => [leg, ...(leg.parts ?? [])].map(({ marketKey }) => marketKey));

/** The leg at the price of this moment, or the refusal. */
export function priceLeg(offers: readonly Offer[], leg: AskedLeg, margin: number): PricedLeg & MarketState {
  const { marketKey, seenOdds } = leg;
  if (leg.parts) {
    const built = priceBuilder(offers, leg.parts, margin);
    if (built.marketKey !== marketKey) throw new AppError('BUILDER_NOT_OFFERED');
    const { selectionId, odds, claims, state, event, sport, market, selection } = built;
    const parts = built.parts.map(({ isImplied, ...part }) => part);
    const names = { event, sport, market, selection };
    return { ...state, marketKey, selectionId, seenOdds, odds, names, parts, claims, isByScore: true };
  }
  const { market, selection, names } = findSelection(offers, leg);
  const { selectionId, odds, claim } = selection;
  if (odds === null) throw new AppError('NO_QUOTE', { marketKey });
  const settling = { parts: null, claims: claim ? [claim] : null, isByScore: market.isByScore ?? false };
  return { ...jointState(market, []), marketKey, selectionId, seenOdds, odds, names, ...settling };
}

/** How an undecided leg stands now, listed or not. Nothing if its chances are not known. */
export function standingOf(offers: readonly Offer[], leg: PricedLeg): (MarketState & Chances) | undefined {
  const market = marketIn(offers, leg.marketKey);
  if (!leg.isByScore) {
    const win = market?.selections.find(({ selectionId }) => selectionId === leg.selectionId)?.chance ?? 0;
    // A leg priced before a runner was withdrawn will be void.
    const chances = market?.withdrawn === leg.withdrawn ? { win, push: 0 } : { win: 0, push: 1 };
    return market && { ...jointState(market, []), ...chances };
  }
  const book = eventIn(offers, eventKeyOf(leg.marketKey))?.book;
  if (!book || !leg.claims || !(book.isWhole || market)) return undefined;
  // A part that play has decided is no longer offered, and the scores that are left say how it went.
  const parts = leg.parts?.flatMap(({ marketKey }) => marketIn(offers, marketKey) ?? []) ?? [];
  const state = jointState(
    book.anchor,
    parts.filter(({ isByScore }) => !isByScore),
  );
  return { ...state, ...chancesOf(leg.claims, book.scores) };
}
