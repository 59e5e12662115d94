import type { PayoutFile, PayoutFileReview } from '@pavilion/contract/cashier';
import { anyOf, type Db } from '@pavilion/database';
import { requireBrand, type StaffSession } from '@pavilion/http';
import { amountToNumber } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { CashierContext } from '../../context';
import { requestsWhere } from '../../requests/lists';
import { staffViewOf } from '../../requests/views';
import { type PayoutFileRow, type RequestRow, type Tables, tablesOf } from '../../tables';
import { holdsNowOn } from '../holds';
import { isAbandoned } from '../state';

export type ListedFile = PayoutFileRow & { is_open: boolean };

export const payoutFiles = (db: Db): SelectQueryBuilder<Tables, 'payout_files', ListedFile> =>
  tablesOf(db)
    .selectFrom('payout_files')
    .selectAll()
    .select(
      sql<boolean>`exists (
        select from payment_requests where payout = 'filed' and payout_file_id = payout_files.id)`.as(
        'is_open',
      ),
    );

export async function fileFor(db: Db, staff: StaffSession, id: number): Promise<ListedFile> {
  const file = await payoutFiles(db)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new AppError('NOT_FOUND'));
  requireBrand(staff, file.brand_id);
  return file;
}

export const withdrawalsAmong = (db: Db, ids: readonly number[]): Promise<RequestRow[]> =>
  requestsWhere(db, { kind: 'withdrawal' }).selectAll().where('id', '=', anyOf(ids)).orderBy('id').execute();

export const stillIn = ({ id }: PayoutFileRow, rows: readonly RequestRow[]): RequestRow[] =>
  rows.filter(({ payout, payout_file_id }) => payout === 'filed' && payout_file_id === id);

export const toFile = (file: ListedFile, now: Date): PayoutFile => ({
  id: file.id,
  brandId: file.brand_id,
  moneyMode: file.money_mode,
  method: file.method,
  format: file.format,
  count: file.request_ids.length,
  total: amountToNumber(file.total),
  currency: file.currency,
  status: file.cancelled_at ? 'cancelled' : file.is_open ? 'open' : 'done',
  madeBy: file.made_by,
  madeAt: file.made_at.toISOString(),
  isAbandoned: isAbandoned(file.made_at, now),
  cancelled: file.cancelled_at && { by: file.cancelled_by ?? '', at: file.cancelled_at.toISOString() },
});

export async function reviewFile(
  context: CashierContext,
  staff: StaffSession,
  id: number,
): Promise<PayoutFileReview> {
  const { database, clock } = context.platform;
  const file = await fileFor(database.db, staff, id);
  const rows = await withdrawalsAmong(database.db, file.request_ids);
  const [holds, show] = [await holdsNowOn(context, stillIn(file, rows)), await staffViewOf(context, rows)];
  return {
    ...toFile(file, clock.date()),
    payouts: rows.map((row) => ({ ...show(row), hold: holds.get(row.id)?.cause })),
  };
}
