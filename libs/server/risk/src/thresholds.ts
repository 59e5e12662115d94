import {
  type BrandThresholds,
  DEFAULT_THRESHOLD_STAKES,
  RISK_THRESHOLDS,
  type RiskThreshold,
} from '@pavilion/contract/risk';
import { riskRoutes } from '@pavilion/contract/risk/schemas';
import { type Db, saveIfUnchanged } from '@pavilion/database';
import { type Api, visibleBrands } from '@pavilion/http';
import { type Amount, amount, amountFromWire, amountToNumber } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import type { Context } from './context';
import { tablesOf } from './tables';

type Thresholds = BrandThresholds['thresholds'];

type ThresholdOf = (brandId: string, name: RiskThreshold) => Amount;

export const minStakes = ({ brands }: Context, brandId: string, count: number): Amount =>
  amount(amountFromWire(brands.get(brandId)?.minStake ?? 1) * BigInt(count));

export async function readThresholds(context: Context, db: Db): Promise<ThresholdOf> {
  const rows = await tablesOf(db).selectFrom('risk_thresholds').selectAll().execute();
  const stored = new Map(rows.map((row) => [row.brand_id, row.thresholds]));
  return (brandId, name) => {
    const set = stored.get(brandId)?.[name];
    return set === undefined
      ? minStakes(context, brandId, DEFAULT_THRESHOLD_STAKES[name])
      : amountFromWire(set);
  };
}

const allOf = (thresholdOf: ThresholdOf, brandId: string): Thresholds =>
  Object.fromEntries(
    RISK_THRESHOLDS.map((name) => [name, amountToNumber(thresholdOf(brandId, name))]),
  ) as Thresholds;

export function registerThresholdRoutes(api: Api, context: Context): void {
  const { database, brands } = context;

  api.route(riskRoutes.riskThresholds, async ({ staff, query }) => {
    const visible = visibleBrands(staff, query.brandId);
    const thresholdOf = await readThresholds(context, database.db);
    const shown = brands.all().filter(({ id }) => visible?.includes(id) ?? true);
    return { items: shown.map(({ id }) => ({ brandId: id, thresholds: allOf(thresholdOf, id) })) };
  });

  api.route(riskRoutes.setRiskThresholds, async ({ body: { brandId, thresholds, seen } }) => {
    if (!brands.all().some(({ id }) => id === brandId)) throw new AppError('NOT_FOUND');
    const read = async (db: Db): Promise<Thresholds> => allOf(await readThresholds(context, db), brandId);
    const stored = { thresholds: JSON.stringify(thresholds) };
    await saveIfUnchanged(database, { name: `alert thresholds ${brandId}`, seen, read }, (db) =>
      tablesOf(db)
        .insertInto('risk_thresholds')
        .values({ brand_id: brandId, ...stored })
        .onConflict((known) => known.column('brand_id').doUpdateSet(stored))
        .execute(),
    );
    return { brandId, thresholds };
  });
}
