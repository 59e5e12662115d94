import type { Db } from '@pavilion/database';
import { type RequestRow, tablesOf } from '../tables';

/** Adds an approved request to its UTC day's total, for reports. Only approvals lock that row, and each locks one. */
export async function addToDailyPayments(
  db: Db,
  { brand_id, kind, amount }: RequestRow,
  at: Date,
): Promise<void> {
  await tablesOf(db)
    .insertInto('daily_payments')
    .values({ day: at.toISOString().slice(0, 10), brand_id, kind, amount })
    .onConflict((conflict) =>
      conflict
        .columns(['day', 'brand_id', 'kind'])
        .doUpdateSet((row) => ({ amount: row('daily_payments.amount', '+', amount) })),
    )
    .execute();
}
