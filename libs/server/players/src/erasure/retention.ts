import { RETENTION_YEARS } from '@pavilion/contract/staff';
import { staffRoutes } from '@pavilion/contract/staff/schemas';
import { type Db, saveIfUnchanged } from '@pavilion/database';
import { type Api, visibleBrands } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import { type Expression, type RawBuilder, sql } from 'kysely';
import type { Context } from '../context';
import { tablesOf } from '../tables';

export async function retentionYearsOf(db: Db, brandId: string): Promise<number> {
  const set = tablesOf(db).selectFrom('retention_periods').select('years').where('brand_id', '=', brandId);
  return (await set.executeTakeFirst())?.years ?? RETENTION_YEARS.usual;
}

export const yearsAfter = (moment: Date | Expression<Date>, years: number): RawBuilder<Date> =>
  sql`((${moment}::timestamptz at time zone 'UTC' + make_interval(years => ${years}::int)) at time zone 'UTC')`;

export function registerRetentionRoutes(api: Api, { database, brands }: Context): void {
  api.route(staffRoutes.retention, async ({ staff, query }) => {
    const visible = visibleBrands(staff, query.brandId);
    const real = brands
      .all()
      .filter(({ id, moneyMode }) => moneyMode === 'real' && (visible?.includes(id) ?? true));
    const items = real.map(async ({ id }) => ({
      brandId: id,
      years: await retentionYearsOf(database.db, id),
    }));
    return { items: await Promise.all(items) };
  });

  api.route(staffRoutes.setRetention, async ({ params: { brandId }, body: { years, seen } }) => {
    if (!brands.get(brandId)) throw new AppError('NOT_FOUND');
    const read = async (db: Db): Promise<{ years: number }> => ({
      years: await retentionYearsOf(db, brandId),
    });
    await saveIfUnchanged(database, { name: `retention ${brandId}`, seen, read }, async (db) => {
      await tablesOf(db)
        .insertInto('retention_periods')
        .values({ brand_id: brandId, years })
        .onConflict((known) => known.column('brand_id').doUpdateSet({ years }))
        .execute();
      // Only ever later, so that a slip of the hand cannot erase what had to be kept.
      const dueAt = yearsAfter(sql.ref('asked_at'), years);
      await tablesOf(db)
        .updateTable('erasures')
        .set({ due_at: dueAt, check_at: dueAt })
        .where('brand_id', '=', brandId)
        .where('erased_at', 'is', null)
        .where('due_at', '<', dueAt)
        .execute();
    });
    return { brandId, years };
  });
}
