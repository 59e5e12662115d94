import type { BrandDefinition } from '@pavilion/contract';
import type { BrandReferralProgramme } from '@pavilion/contract/referral';
import { referralRoutes } from '@pavilion/contract/referral/schemas';
import { type Db, rowsOf } from '@pavilion/database';
import { type Api, requireBrand, visibleBrands } from '@pavilion/http';
import { type Amount, amountToNumber, ZERO } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import type { Context } from './context';
import { listReferrals } from './lists';
import { saveTerms, termsOf } from './terms';

type Cost = 'rewardsPaid' | 'rewardsPromised' | 'affiliatesPaid' | 'affiliatesDue';

async function programmeOf(db: Db, brand: BrandDefinition): Promise<BrandReferralProgramme> {
  const [row] = await rowsOf(
    db,
    sql<Record<Cost, Amount | null> & { signUps: number; qualified: number }>`
      select * from (
        select count(*)::int as "signUps", count(qualified_at)::int as qualified,
          sum(reward) filter (where status = 'qualified')::bigint as "rewardsPaid",
          sum(reward) filter (where status = 'waiting')::bigint as "rewardsPromised"
        from referrals where brand_id = ${brand.id}) as friends, (
        select sum(total) filter (where status = 'paid')::bigint as "affiliatesPaid",
          sum(total) filter (where status = 'pending')::bigint as "affiliatesDue"
        from affiliate_statements where brand_id = ${brand.id}) as statements`,
  );
  const cost = (name: Cost): number => amountToNumber(row?.[name] ?? ZERO);
  return {
    brandId: brand.id,
    terms: await termsOf(db, brand),
    signUps: row?.signUps ?? 0,
    qualified: row?.qualified ?? 0,
    rewardsPaid: cost('rewardsPaid'),
    rewardsPromised: cost('rewardsPromised'),
    affiliatesPaid: cost('affiliatesPaid'),
    affiliatesDue: cost('affiliatesDue'),
  };
}

export function registerStaffRoutes(api: Api, context: Context): void {
  const { db } = context.database;

  api.route(referralRoutes.staffReferrals, ({ staff, query }) =>
    listReferrals(context, {
      ...query,
      referrerId: query.referrer,
      brandIds: visibleBrands(staff, query.brandId),
    }),
  );
  api.route(referralRoutes.referralProgrammes, async ({ staff, query }) => {
    const visible = visibleBrands(staff, query.brandId);
    const brands = context.brands
      .all()
      .filter(({ id, features }) => features.includes('referral') && (visible?.includes(id) ?? true));
    return { items: await Promise.all(brands.map((brand) => programmeOf(db, brand))) };
  });
  api.route(referralRoutes.setReferralTerms, async ({ staff, params, body }) => {
    requireBrand(staff, params.brandId);
    const brand = context.brands.get(params.brandId);
    if (!brand) throw new AppError('NOT_FOUND');
    await saveTerms(db, brand, body);
    return body;
  });
}
