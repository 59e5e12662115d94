import type { Db } from '@pavilion/database';
import { sql } from 'kysely';
import type { RequestRow } from '../tables';

/** Adds an approved request to its day's total, for reports. Only approvals lock that row, and each locks one. */
export async function addToDailyPayments(
  db: Db,
  { decided_at, brand_id, kind, amount }: RequestRow,
): Promise<void> {
  await sql`
    insert into daily_payments (day, brand_id, kind, amount)
    values ((${decided_at}::timestamptz at time zone 'UTC')::date, ${brand_id}, ${kind}, ${amount})
    on conflict (day, brand_id, kind) do update set amount = daily_payments.amount + excluded.amount`.execute(
    db,
  );
}
