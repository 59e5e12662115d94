import type { BrandDefinition } from '@pavilion/contract';
import {
  BONUS_LIMITS,
  type BonusProduct,
  cleanBonusCode,
  type OfferSettings,
  type StaffOffer,
} from '@pavilion/contract/bonus';
import { type Db, rowsOf } from '@pavilion/database';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';

export interface Offer {
  readonly id: number;
  readonly brandId: string;
  readonly settings: OfferSettings;
  readonly revision: number;
  readonly claims: number;
  readonly createdAt: Date;
}

export const OFFER_COLUMNS = sql`id, brand_id as "brandId", settings, revision, claims, created_at as "createdAt"`;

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
  rowsOf(
    db,
    sql<Offer>`
      select ${OFFER_COLUMNS} from bonus_offers
      where brand_id = ${brand.id} and (settings ->> 'isEnabled')::boolean
        and coalesce((settings ->> 'endsAt')::timestamptz > ${now}, true) order by id`,
  );

export async function listedOffers(db: Db, brand: BrandDefinition, now: Date): Promise<Offer[]> {
  return offeredNow(await openOffers(db, brand, now), brand, now).filter(
    (offer) => offer.settings.type !== 'code' && !hasRunOut(offer),
  );
}

export async function currentOffer(
  db: Db,
  brand: BrandDefinition,
  typedCode: string,
  now: Date,
  { lock = false } = {},
): Promise<Offer> {
  const found = await rowsOf(
    db,
    sql<Offer>`
      select ${OFFER_COLUMNS} from bonus_offers
      where brand_id = ${brand.id} and code = ${cleanBonusCode(typedCode)}
      ${lock ? sql`for no key update` : sql``}`,
  );
  const [offer] = offeredNow(found, brand, now);
  if (!offer) throw new AppError('BONUS_CODE_UNKNOWN');
  return offer;
}
