import { type BrandDefinition, FEATURE_IDS, PLAY_CURRENCY, PREVIEW_BRAND_ID } from '@pavilion/contract';
import type { BrandState } from './brand-state';
import type { BrandStore } from './brand-store';
import { studioBase } from './definition-of';

/** The brand of a preview's calls: the draft's features and limits, for guests with play money, under an id of no brand. */
export const playedAs = (draft: BrandDefinition): BrandDefinition => ({
  ...draft,
  id: PREVIEW_BRAND_ID,
  domains: [],
  currency: PLAY_CURRENCY,
  moneyMode: 'play',
  protectionProfile: 'standard',
  allowedCountries: undefined,
  idleMinutes: undefined,
  gateways: [],
});

/** The terms of a preview's guests where no request names a draft, as when their bets are settled. */
export const ANY_PREVIEW: BrandDefinition = playedAs({
  ...studioBase(PREVIEW_BRAND_ID),
  name: 'Preview',
  features: [...FEATURE_IDS],
});

export const stateByToken = (store: BrandStore, token: unknown): BrandState | undefined =>
  store.all().find(({ row }) => row.preview_token === token);

/** As stored at this moment, so a link that another node has ended is ended here. */
export async function currentByToken(store: BrandStore, token: unknown): Promise<BrandState | undefined> {
  await store.refresh();
  return stateByToken(store, token);
}
