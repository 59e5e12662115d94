import type { BrandDefinition } from '@pavilion/contract';
import type { BrandLoyalty, StaffOffer } from '@pavilion/contract/bonus';
import { bonusRoutes } from '@pavilion/contract/bonus/schemas';
import { rowsOf } from '@pavilion/database';
import {
  type Api,
  pageFrom,
  requireBrand,
  STAFF_PAGE_SIZE,
  type StaffSession,
  visibleBrands,
} from '@pavilion/http';
import { type Amount, amountToNumber, ZERO } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import { claimsPage, claimTotals } from './claims/lists';
import type { BonusContext } from './context';
import { readRates, valueOfPoints } from './loyalty/rates';
import { hasRunOut, type Offer, OFFER_COLUMNS, statusOf } from './offers/offer';
import { saveOffer } from './offers/save-offer';
import type { Sweeper } from './progress/sweeper';

export function registerStaffRoutes(api: Api, context: BonusContext, sweeper: Sweeper): void {
  const { platform, brands } = context;
  const { clock } = platform;
  const { db } = platform.database;

  function brandOf(staff: StaffSession, brandId: string): BrandDefinition {
    requireBrand(staff, brandId);
    const brand = brands.get(brandId);
    if (!brand) throw new AppError('NOT_FOUND');
    return brand;
  }

  function brandsOf(staff: StaffSession, brandId?: string): BrandDefinition[] {
    const visible = visibleBrands(staff, brandId);
    return brands
      .all()
      .filter(({ id, features }) => features.includes('bonus') && (visible?.includes(id) ?? true));
  }

  async function describer(offers: readonly Offer[]): Promise<(offer: Offer) => StaffOffer> {
    const totalsOf = await claimTotals(
      db,
      'offer_id',
      offers.map(({ id }) => id),
    );
    return (offer) => {
      const { id, brandId, settings } = offer;
      const status = statusOf(settings, clock.date());
      return {
        id,
        brandId,
        settings,
        status: status === 'live' && hasRunOut(offer) ? 'ended' : status,
        totals: totalsOf(id),
      };
    };
  }
  const described = async (offer: Offer): Promise<StaffOffer> => (await describer([offer]))(offer);

  async function loyaltyOf(brand: BrandDefinition): Promise<BrandLoyalty> {
    const [sums] = await rowsOf(
      db,
      sql<{ converted: Amount | null; held: Amount | null }>`
        select sum(converted)::bigint as converted, sum(greatest(earned - converted, 0))::bigint as held
        from loyalty_accounts where brand_id = ${brand.id}`,
    );
    return {
      brandId: brand.id,
      ...(await readRates(db, brands))(brand.id),
      paid: amountToNumber(valueOfPoints(sums?.converted ?? ZERO)),
      outstanding: amountToNumber(valueOfPoints(sums?.held ?? ZERO)),
    };
  }

  api.route(
    bonusRoutes.staffOffers,
    async ({ staff, query: { brandId, cursor, limit = STAFF_PAGE_SIZE } }) => {
      const brandIds = brandsOf(staff, brandId).map(({ id }) => id);
      const offers = await rowsOf(
        db,
        sql<Offer>`
        select ${OFFER_COLUMNS} from bonus_offers
        where brand_id = any(${brandIds}::text[]) and id < ${cursor ?? Number.MAX_SAFE_INTEGER}::bigint
        order by id desc limit ${limit + 1}`,
      );
      return pageFrom(offers.map(await describer(offers)), limit);
    },
  );

  api.route(bonusRoutes.createOffer, async ({ staff, body: { brandId, ...settings } }) =>
    described(await saveOffer(db, brandOf(staff, brandId), settings, clock.date())),
  );

  api.route(bonusRoutes.updateOffer, async ({ staff, params: { id }, body }) => {
    const [offer] = await rowsOf(db, sql<Offer>`select ${OFFER_COLUMNS} from bonus_offers where id = ${id}`);
    if (!offer) throw new AppError('NOT_FOUND');
    return described(await saveOffer(db, brandOf(staff, offer.brandId), body, clock.date(), id));
  });

  api.route(bonusRoutes.staffLoyalty, async ({ staff, query }) => ({
    items: await Promise.all(brandsOf(staff, query.brandId).map(loyaltyOf)),
  }));

  api.route(bonusRoutes.setLoyaltyRate, async ({ staff, body: { brandId, rateBps } }) => {
    const brand = brandOf(staff, brandId);
    if (!brand.features.includes('bonus')) throw new AppError('FEATURE_DISABLED');
    // What has been settled earns at the rate of its time.
    await sweeper.catchUp();
    await sql`
      insert into loyalty_rates values (${brand.id}, ${rateBps})
      on conflict (brand_id) do update set rate_bps = excluded.rate_bps`.execute(db);
    return loyaltyOf(brand);
  });

  api.route(bonusRoutes.playerBonuses, async ({ staff, params, query }) => {
    const [player] = await context.playersOf(db, [params.id]);
    if (!player) throw new AppError('NOT_FOUND');
    requireBrand(staff, player.brandId, player.id);
    return claimsPage(db, player.id, query);
  });
}
