import {
  type BrandDefinition,
  FEATURE_IDS,
  HOUR_MS,
  MINUTE_MS,
  PLAY_CURRENCY,
  PREVIEW_BRAND_ID,
} from '@pavilion/contract';
import type { Platform } from '@pavilion/ports';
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

/** Prices and games are kept up for previews for this long after one was opened. */
const IN_USE_MS = 2 * HOUR_MS;
const NOTED_EVERY_MS = 10 * MINUTE_MS;

const idleMsOf = ({ row }: BrandState, now: number): number =>
  now - (row.previewed_at?.getTime() ?? -Infinity);

export const isAnyPreviewInUse = (store: BrandStore, now: number): boolean =>
  store.all().some((state) => idleMsOf(state, now) < IN_USE_MS);

/** As stored at this moment, so a link that another node has ended is ended here. Every node hears that it is in use. */
export async function currentByToken(
  { database, clock }: Platform,
  store: BrandStore,
  token: unknown,
): Promise<BrandState | undefined> {
  await store.refresh();
  const state = stateByToken(store, token);
  if (state && idleMsOf(state, clock.now()) > NOTED_EVERY_MS)
    await database.transaction((tx) => store.write(tx, state.row.id, { previewed_at: clock.date() }));
  return state;
}
