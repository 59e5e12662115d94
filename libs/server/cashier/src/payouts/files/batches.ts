import {
  MAX_PAYOUT_FILE_ROWS,
  methodTitle,
  type OwnFormat,
  type Payer,
  type PayoutBatch,
} from '@pavilion/contract/cashier';
import type { Db } from '@pavilion/database';
import type { StaffSession } from '@pavilion/http';
import { amountToNumber, sum } from '@pavilion/money';
import type { CashierContext } from '../../context';
import { storedMethodsOf } from '../../gateways/own-methods';
import { type RequestRow, tablesOf } from '../../tables';
import { holdsNowOn } from '../holds';
import { payoutsWhere } from '../lists';
import { batchKeyOf, formatsFor, lineOf } from './line';

async function likelyPayer(db: Db, { brand_id, gateway }: RequestRow): Promise<Payer | null> {
  const last = await tablesOf(db)
    .selectFrom('payout_files')
    .select('payer')
    .where('brand_id', '=', brand_id)
    .where('format', '=', 'sepa')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (last) return last.payer;
  const own = (await storedMethodsOf(db, brand_id)).find(({ code }) => code === gateway);
  const detail = (format: OwnFormat): string | undefined =>
    own?.method.receiving.find((line) => line.format === format)?.value || undefined;
  const [name, iban] = [detail('name'), detail('iban')];
  return name && iban ? { name, iban, bic: detail('bic') } : null;
}

/** The oldest unclaimed payouts that are not on hold, in groups that can each be a file. */
export async function batchesFor(
  context: CashierContext,
  staff: StaffSession,
  brandId: string | undefined,
): Promise<{ batches: PayoutBatch[]; held: number; hasMore: boolean }> {
  const { db } = context.platform.database;
  const groups = new Map<string, { first: RequestRow; rows: RequestRow[] }>();
  let [taken, held, afterId] = [0, 0, 0];
  // Page by page, so that payouts which stay on hold cannot hide those behind them.
  for (;;) {
    const waiting = await payoutsWhere(db, staff, { brandId, state: 'waiting' })
      .selectAll()
      .where('id', '>', afterId)
      .orderBy('id')
      .limit(Math.max(MAX_PAYOUT_FILE_ROWS - taken, 1))
      .execute();
    if (waiting.length === 0 || taken === MAX_PAYOUT_FILE_ROWS) {
      const batches = await Promise.all([...groups.values()].map((group) => toBatch(context, group)));
      return { batches, held, hasMore: waiting.length > 0 };
    }
    const holds = await holdsNowOn(context, waiting);
    for (const row of waiting.filter(({ id }) => !holds.has(id))) {
      const key = `${batchKeyOf(row)} ${formatsFor(lineOf(context, row)).join()}`;
      const group = groups.get(key) ?? { first: row, rows: [] };
      group.rows.push(row);
      groups.set(key, group);
    }
    [taken, held, afterId] = [
      taken + waiting.length - holds.size,
      held + holds.size,
      waiting.at(-1)?.id ?? 0,
    ];
  }
}

async function toBatch(
  context: CashierContext,
  { first, rows }: { first: RequestRow; rows: RequestRow[] },
): Promise<PayoutBatch> {
  const formats = formatsFor(lineOf(context, first));
  const needsPayer = formats.includes('sepa') && first.money_mode === 'real';
  return {
    brandId: first.brand_id,
    moneyMode: first.money_mode,
    method: methodTitle(first.gateway, first.own_method),
    formats,
    ids: rows.map(({ id }) => id),
    count: rows.length,
    total: amountToNumber(sum(rows.map((row) => row.gateway_amount))),
    currency: first.gateway_currency,
    payer: needsPayer ? await likelyPayer(context.platform.database.db, first) : null,
  };
}
