import { focusOf, type Layout } from '@pavilion/contract';
import { selectExposure, type SessionState } from '@pavilion/session';
import type { Brand } from './brand';

/** The product that the landing page shows. */
export function leadOf(brand: Brand): 'sports-exchange' | 'casino' | undefined {
  const lead = focusOf(brand) === 'casino' ? 'casino' : 'sports-exchange';
  return brand.features.includes(lead) ? lead : undefined;
}

/** A casino-first brand says nothing of exposure or open bets to a player who has none. */
export const speaksOfExposure = (state: SessionState, layout: Layout): boolean =>
  layout.focus !== 'casino' || selectExposure(state) > 0;
