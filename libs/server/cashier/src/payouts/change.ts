import { anyOf, type Db } from '@pavilion/database';
import { requireBrand, type StaffSession } from '@pavilion/http';
import type { Updateable } from 'kysely';
import type { CashierContext } from '../context';
import { findRequest, type Locked } from '../requests/lifecycle';
import { type RequestRow, type Tables, tablesOf } from '../tables';
import { withWalletsOf } from './holds';

export const UNCLAIMED = { claimed_by: null, claimed_at: null } as const;

export const updateRequests = (
  db: Db,
  rows: readonly RequestRow[],
  changes: Updateable<Tables['payment_requests']>,
): Promise<RequestRow[]> =>
  tablesOf(db)
    .updateTable('payment_requests')
    .set(changes)
    .where('id', '=', anyOf(rows.map(({ id }) => id)))
    .returningAll()
    .execute();

/** Works on a withdrawal as it is under its wallet's lock, which makes clerks who race take turns. */
export async function withWithdrawal<Result>(
  context: CashierContext,
  staff: StaffSession,
  id: number,
  work: (locked: Locked, row: RequestRow) => Promise<Result>,
): Promise<Result> {
  const seen = await findRequest(context.platform.database.db, 'withdrawal', id);
  requireBrand(staff, seen.brand_id, seen.player_id);
  return withWalletsOf(context, [seen], async (locked) =>
    work(locked, await findRequest(locked.tx.db, 'withdrawal', id)),
  );
}
