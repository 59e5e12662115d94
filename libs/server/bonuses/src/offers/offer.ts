import type { BrandDefinition } from '@pavilion/contract';
import {
  BONUS_LIMITS,
  type BonusProduct,
  cleanBonusCode,
  type OfferSettings,
  type StaffOffer,
} from '@pavilion/contract/bonus';
import type { Db } from '@pavilion/database';
import { AppError } from '@pavilion/runtime';
import { type SelectQueryBuilder, sql } from 'kysely';
import { type Tables, tablesOf } from '../tables';

export interface Offer {
  readonly id: number;
  readonly brandId: string;
  readonly settings: OfferSettings;
  readonly revision: number;
  readonly claims: number;
  readonly createdAt: Date;
}

export const OFFER_COLUMNS = [
  'id',
  'brand_id as brandId',
  'settings',
  'revision',
  'claims',
  'created_at as createdAt',
] as const;

export const selectOffers = (db: Db): SelectQueryBuilder<Tables, 'bonus_offers', Offer> =>
  tablesOf(db).selectFrom('bonus_offers').select(OFFER_COLUMNS);

const FEATURES_OF = { casino: ['casino', 'providers'], sports: ['sports-exchange', 'sportsbook'] } as const;

export const hasProduct = ({ features }: BrandDefinition, product: BonusProduct): boolean =>
  FEATURES_OF[product].some((feature) => features.includes(feature));

export const maxRolloverOf = ({ protectionProfile }: BrandDefinition): number =>
  protectionProfile === 'strict' ? BONUS_LIMITS.strictRollover : BONUS_LIMITS.rollover;

export const hasRunOut = ({ claims, settings }: Offer): boolean => claims >= (settings.maxClaims ?? Infinity);

export function statusOf({ isEnabled, startsAt, endsAt }: OfferSettings, now: Date): StaffOffer['status'] {
  if (!isEnabled) return 'disabled';
  if (endsAt !== null && new Date(endsAt) <= now) return 'ended';
  return startsAt !== null && new Date(startsAt) > now ? 'scheduled' : 'live';
}

/** A brand can lose a product, or turn strict, after its offers were made. */
const offeredNow = (offers: readonly Offer[], brand: BrandDefinition, now: Date): Offer[] =>
  offers
    .filter(({ settings }) => statusOf(settings, now) === 'live' && hasProduct(brand, settings.product))
    .map((offer) => ({
      ...offer,
      settings: { ...offer.settings, rollover: Math.min(offer.settings.rollover, maxRolloverOf(brand)) },
    }));

/** Those that are live or scheduled, oldest first. */
export const openOffers = (db: Db, brand: BrandDefinition, now: Date): Promise<Offer[]> =>
  selectOffers(db)
    .where('brand_id', '=', brand.id)
    .where(sql<boolean>`(settings ->> 'isEnabled')::boolean`)
    .where(sql<boolean>`coalesce((settings ->> 'endsAt')::timestamptz > ${now}, true)`)
    .orderBy('id')
    .execute();

export async function listedOffers(db: Db, brand: BrandDefinition, now: Date): Promise<Offer[]> {
  const offered = offeredNow(await openOffers(db, brand, now), brand, now);
  return offered.filter((offer) => offer.settings.type !== 'code' && !hasRunOut(offer));
}

export async function currentOffer(
  db: Db,
  brand: BrandDefinition,
  typedCode: string,
  now: Date,
  { lock = false } = {},
): Promise<Offer> {
  const found = selectOffers(db)
    .where('brand_id', '=', brand.id)
    .where('code', '=', cleanBonusCode(typedCode));
  const [offer] = offeredNow(await (lock ? found.forNoKeyUpdate() : found).execute(), brand, now);
  if (!offer) throw new AppError('BONUS_CODE_UNKNOWN');
  return offer;
}
