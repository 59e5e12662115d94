import type { BrandDefinition } from '@pavilion/contract';
import type { BrandLoyalty, StaffOffer } from '@pavilion/contract/bonus';
import { bonusRoutes } from '@pavilion/contract/bonus/schemas';
import { anyOf, type Db, mapPage, pageOf, saveIfUnchanged, within } from '@pavilion/database';
import {
  type Api,
  closeKey,
  requireBrand,
  staffKeyOf,
  staffRequestOf,
  type StaffSession,
  visibleBrands,
} from '@pavilion/http';
import { type Amount, amountToNumber } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import { grantBonus } from './claims/grant';
import { claimsPage, claimTotals } from './claims/lists';
import type { BonusContext } from './context';
import { CLAIM_CSV_COLUMNS, OFFER_CSV_COLUMNS } from './csv-columns';
import { readRates, valueOfPoints } from './loyalty/rates';
import { hasRunOut, type Offer, selectOffers, statusOf } from './offers/offer';
import { saveOffer } from './offers/save-offer';
import type { Sweeper } from './progress/sweeper';
import { tablesOf } from './tables';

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
    const offerIds = offers.map(({ id }) => id);
    const totalsOf = await claimTotals(db, 'offer_id', offerIds);
    return (offer) => {
      const { id, brandId, settings } = offer;
      const byDates = statusOf(settings, clock.date());
      const status = byDates === 'live' && hasRunOut(offer) ? 'ended' : byDates;
      return { id, brandId, settings, status, totals: totalsOf(id) };
    };
  }
  const described = async (offer: Offer): Promise<StaffOffer> => (await describer([offer]))(offer);

  async function loyaltyOf(brand: BrandDefinition): Promise<BrandLoyalty> {
    const { converted, held } = await tablesOf(db)
      .selectFrom('loyalty_accounts')
      .select(sql<Amount>`coalesce(sum(converted), 0)::bigint`.as('converted'))
      .select(sql<Amount>`coalesce(sum(greatest(earned - converted, 0)), 0)::bigint`.as('held'))
      .where('brand_id', '=', brand.id)
      .executeTakeFirstOrThrow();
    return {
      brandId: brand.id,
      ...(await readRates(db, brands))(brand.id),
      paid: amountToNumber(valueOfPoints(converted)),
      outstanding: amountToNumber(valueOfPoints(held)),
    };
  }

  api.list(bonusRoutes.staffOffers, OFFER_CSV_COLUMNS, async ({ staff, query, period }) => {
    const brandIds = brandsOf(staff, query.brandId).map(({ id }) => id);
    const offers = selectOffers(db).where('brand_id', '=', anyOf(brandIds));
    const page = await pageOf(db, offers.where(within('created_at', period)), 'id', query);
    return mapPage(page, await describer(page.items));
  });

  api.route(bonusRoutes.createOffer, async ({ staff, body: { brandId, ...settings } }) =>
    described(await saveOffer(db, brandOf(staff, brandId), settings, clock.date())),
  );

  api.route(bonusRoutes.updateOffer, async ({ staff, params: { id }, body: { seen, ...settings } }) => {
    const offerIn = (source: Db): Promise<Offer> =>
      selectOffers(source)
        .where('id', '=', id)
        .executeTakeFirstOrThrow(() => new AppError('NOT_FOUND'));
    const brand = brandOf(staff, (await offerIn(db)).brandId);
    const saved = await saveIfUnchanged(
      platform.database,
      { name: `offer ${id}`, seen, read: async (locked) => (await offerIn(locked)).settings },
      (locked) => saveOffer(locked, brand, settings, clock.date(), id),
    );
    return described(saved);
  });

  api.route(bonusRoutes.staffLoyalty, async ({ staff, query }) => ({
    items: await Promise.all(brandsOf(staff, query.brandId).map(loyaltyOf)),
  }));

  api.route(bonusRoutes.setLoyaltyRate, async ({ staff, body: { brandId, rateBps, seen } }) => {
    const brand = brandOf(staff, brandId);
    if (!brand.features.includes('bonus')) throw new AppError('FEATURE_DISABLED');
    // What has been settled earns at the rate of its time.
    await sweeper.catchUp();
    await saveIfUnchanged(
      platform.database,
      {
        name: `loyalty ${brand.id}`,
        seen,
        read: async (locked) => (await readRates(locked, brands))(brand.id),
      },
      (locked) =>
        tablesOf(locked)
          .insertInto('loyalty_rates')
          .values({ brand_id: brand.id, rate_bps: rateBps })
          .onConflict((row) => row.column('brand_id').doUpdateSet({ rate_bps: rateBps }))
          .execute(),
    );
    return loyaltyOf(brand);
  });

  api.route(bonusRoutes.grantBonus, async ({ staff, params, body, request }) => {
    const { id: playerId, brandId } = await context.playerFor(staff, params.id);
    const brand = brands.get(brandId);
    if (!brand) throw new AppError('NOT_FOUND');
    const idempotency = staffRequestOf(request, playerId);
    return grantBonus(context, { brand, playerId, idempotency, by: staff.username }, body);
  });
  api.route(bonusRoutes.closeGrant, async ({ staff, params, body }) => {
    const { id: playerId } = await context.playerFor(staff, params.id);
    return closeKey(db, { playerId, key: staffKeyOf(body.key) }, clock.date());
  });

  api.list(bonusRoutes.playerBonuses, CLAIM_CSV_COLUMNS, async ({ staff, params, query, period }) =>
    claimsPage(db, (await context.playerFor(staff, params.id)).id, query, period),
  );
}
