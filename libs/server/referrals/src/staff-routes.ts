import type { BrandDefinition } from '@pavilion/contract';
import type { BrandReferralProgramme } from '@pavilion/contract/referral';
import { referralRoutes } from '@pavilion/contract/referral/schemas';
import { type Db, saveIfUnchanged } from '@pavilion/database';
import { type Api, requireBrand, visibleBrands } from '@pavilion/http';
import { type Amount, amountToNumber } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { type RawBuilder, sql } from 'kysely';
import type { Context } from './context';
import { REFERRAL_COLUMNS } from './csv-columns';
import { listReferrals } from './lists';
import { tablesOf } from './tables';
import { saveTerms, termsOf } from './terms';

const sumWhere = (column: 'reward' | 'total', status: string): RawBuilder<Amount> =>
  sql`coalesce(sum(${sql.ref(column)}) filter (where status = ${status}), 0)::bigint`;

async function programmeOf(db: Db, brand: BrandDefinition): Promise<BrandReferralProgramme> {
  const friends = await tablesOf(db)
    .selectFrom('referrals')
    .select([sql<number>`count(*)::int`.as('signUps'), sql<number>`count(qualified_at)::int`.as('qualified')])
    .select([sumWhere('reward', 'qualified').as('paid'), sumWhere('reward', 'waiting').as('promised')])
    .where('brand_id', '=', brand.id)
    .executeTakeFirstOrThrow();
  const statements = await tablesOf(db)
    .selectFrom('affiliate_statements')
    .select([sumWhere('total', 'paid').as('paid'), sumWhere('total', 'pending').as('due')])
    .where('brand_id', '=', brand.id)
    .executeTakeFirstOrThrow();
  return {
    brandId: brand.id,
    terms: await termsOf(db, brand),
    signUps: friends.signUps,
    qualified: friends.qualified,
    rewardsPaid: amountToNumber(friends.paid),
    rewardsPromised: amountToNumber(friends.promised),
    affiliatesPaid: amountToNumber(statements.paid),
    affiliatesDue: amountToNumber(statements.due),
  };
}

export function registerStaffRoutes(api: Api, context: Context): void {
  const { db } = context.database;

  api.list(referralRoutes.staffReferrals, REFERRAL_COLUMNS, ({ staff, query, period }) => {
    const brandIds = visibleBrands(staff, query.brandId);
    return listReferrals(context, { ...query, referrerId: query.referrer, brandIds, period });
  });
  api.route(referralRoutes.referralProgrammes, async ({ staff, query }) => {
    const visible = visibleBrands(staff, query.brandId);
    const brands = context.brands
      .all()
      .filter(({ id, features }) => features.includes('referral') && (visible?.includes(id) ?? true));
    return { items: await Promise.all(brands.map((brand) => programmeOf(db, brand))) };
  });
  api.route(referralRoutes.setReferralTerms, async ({ staff, params, body: { seen, ...terms } }) => {
    requireBrand(staff, params.brandId);
    const brand = context.brands.get(params.brandId);
    if (!brand) throw new AppError('NOT_FOUND');
    await saveIfUnchanged(
      context.database,
      { name: `referral terms ${brand.id}`, seen, read: (locked) => termsOf(locked, brand) },
      (locked) => saveTerms(locked, brand, terms),
    );
    return terms;
  });
}
