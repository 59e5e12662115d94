import { CLAIM_ABANDONED_MINUTES } from '@pavilion/contract/cashier';
import type { FileReply, StaffSession } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import type { CashierContext } from '../../context';
import type { Locked } from '../../requests/lifecycle';
import { type PayoutFileRow, type RequestRow, tablesOf } from '../../tables';
import { UNCLAIMED, updateRequests } from '../change';
import { holdsOn, requireUnheld, withWalletsOf } from '../holds';
import { markSent } from '../outcomes';
import { isAbandoned } from '../state';
import { payoutCsv } from './csv';
import { lineOf } from './line';
import { payoutSepa } from './sepa';
import { fileFor, stillIn, withdrawalsAmong } from './views';

const refuse = (id: number, cause: string): AppError => new AppError('PAYOUT_FILE_REFUSED', { id, cause });

/** Works on the payouts that are still in a file, under their wallets' locks. */
async function withOpenFile<Result>(
  context: CashierContext,
  staff: StaffSession,
  id: number,
  work: (locked: Locked, file: PayoutFileRow, rows: RequestRow[]) => Promise<Result>,
): Promise<Result> {
  const { db } = context.platform.database;
  const { request_ids } = await fileFor(db, staff, id);
  return withWalletsOf(context, await withdrawalsAmong(db, request_ids), async (locked) => {
    const file = await fileFor(locked.tx.db, staff, id);
    const rows = stillIn(file, await withdrawalsAmong(locked.tx.db, request_ids));
    if (file.cancelled_by) throw refuse(id, `was cancelled by ${file.cancelled_by}`);
    if (rows.length === 0)
      throw refuse(id, 'has nothing left to pay: each of its payouts is sent or has failed');
    return work(locked, file, rows);
  });
}

/** It leaves out what was sent or returned since. A held payout is not left out, or it could later be recorded unpaid. */
export const downloadFile = (context: CashierContext, staff: StaffSession, id: number): Promise<FileReply> =>
  withOpenFile(context, staff, id, async (locked, file, rows) => {
    await requireUnheld(context, locked, rows);
    const name = `${file.money_mode === 'play' ? 'play-money-' : ''}payouts-${file.brand_id}-${id}`;
    const lines = rows.map((row) => lineOf(context, row));
    return file.payer ? payoutSepa(name, file, file.payer, lines) : payoutCsv(name, lines);
  });

export const recordFile = (
  context: CashierContext,
  staff: StaffSession,
  id: number,
  reference: string,
): Promise<void> =>
  withOpenFile(context, staff, id, async (locked, _file, rows) => {
    const holds = await holdsOn(context, locked, rows);
    const free = rows.filter((row) => !holds.has(row.id));
    if (free.length === 0) await requireUnheld(context, locked, rows);
    await markSent(context, locked, free, staff, reference);
  });

export const cancelFile = (context: CashierContext, staff: StaffSession, id: number): Promise<void> =>
  withOpenFile(context, staff, id, async ({ tx }, { made_by, made_at }, rows) => {
    const now = context.platform.clock.date();
    if (made_by !== staff.username && !isAbandoned(made_at, now))
      throw refuse(
        id,
        `is with ${made_by}. Ask them, or cancel it ${CLAIM_ABANDONED_MINUTES} minutes after it was made`,
      );
    await tablesOf(tx.db)
      .updateTable('payout_files')
      .set({ cancelled_by: staff.username, cancelled_at: now })
      .where('id', '=', id)
      .execute();
    await updateRequests(tx.db, rows, { payout: 'waiting', ...UNCLAIMED });
  });
