import { type MethodCode, methodTitle } from '@pavilion/contract/cashier';
import { type MethodRow, REPORT_FIGURES } from '@pavilion/contract/reports';
import { rowsOf } from '@pavilion/database';
import type { CsvColumns } from '@pavilion/http';
import { sql } from 'kysely';
import type { Book } from '../books';
import type { DayRange } from '../days';
import { columnsOf, figuresOf } from '../figures';
import { type Current, sumsByItem } from '../totals/current';

export const METHOD_COLUMNS: CsvColumns<MethodRow> = {
  Method: 'name',
  Brand: 'brandId',
  Currency: 'currency',
  Money: 'moneyMode',
  ...columnsOf(REPORT_FIGURES.methods),
};

/** By brand too, since each has its own receiving accounts and its own methods. */
export async function paymentsByMethod(
  current: Current,
  { currency, moneyMode }: Book,
  range: DayRange,
): Promise<MethodRow[]> {
  const own = await rowsOf(
    current.db,
    sql<{ brand_id: string; code: string; title: string }>`
      select brand_id, code, method->>'title' as title from own_methods where brand_id = any(${current.brandIds}::text[])`,
  );
  return (await sumsByItem(current, 'method', range))
    .map(({ brandId, item: method, ...sums }) => ({
      brandId,
      method,
      name: methodTitle(
        method as MethodCode,
        own.find((row) => row.brand_id === brandId && row.code === method),
      ),
      currency,
      moneyMode,
      ...figuresOf(REPORT_FIGURES.methods, [sums]),
    }))
    .sort(
      (a, b) => b.deposits - a.deposits || a.name.localeCompare(b.name) || a.brandId.localeCompare(b.brandId),
    );
}
