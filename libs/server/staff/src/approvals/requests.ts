import { HOUR_MS } from '@pavilion/contract';
import { ALONE_WAIT_HOURS } from '@pavilion/contract/staff';
import { staffRoutes } from '@pavilion/contract/staff/schemas';
import type { Db } from '@pavilion/database';
import type { StaffSession } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import type { Insertable, SelectQueryBuilder } from 'kysely';
import { mayCall } from '../permissions';
import { tablesOf as staffTablesOf } from '../tables';
import { type ApprovalRow, type Tables, tablesOf } from './tables';

type Asked = Omit<Insertable<Tables['approvals']>, 'status' | 'asked_by' | 'asked_at'>;
type Which = Partial<
  Pick<ApprovalRow, 'id' | 'kind' | 'status' | 'brand_id' | 'player_id' | 'withdrawal_id'>
>;

export const approvalsWhere = (db: Db, which: Which): SelectQueryBuilder<Tables, 'approvals', ApprovalRow> =>
  tablesOf(db)
    .selectFrom('approvals')
    .selectAll()
    .where((row) => row.and(which));

export const findApproval = (db: Db, id: number): Promise<ApprovalRow> =>
  approvalsWhere(db, { id }).executeTakeFirstOrThrow(() => new AppError('NOT_FOUND'));

export async function approversOf(db: Db, brandId: string): Promise<string[]> {
  const active = staffTablesOf(db).selectFrom('staff').selectAll().where('is_disabled', '=', false);
  return (await active.orderBy('username').execute())
    .filter((each) => mayCall(each, staffRoutes.giveApproval) && (each.brand_ids?.includes(brandId) ?? true))
    .map(({ username }) => username);
}

export const colleaguesFor = async (db: Db, { brand_id, asked_by }: ApprovalRow): Promise<string[]> =>
  (await approversOf(db, brand_id)).filter((username) => username !== asked_by);

export const aloneFrom = ({ asked_at }: ApprovalRow): Date =>
  new Date(asked_at.getTime() + ALONE_WAIT_HOURS * HOUR_MS);

export async function ask(db: Db, staff: StaffSession, asked: Asked, now: Date): Promise<number> {
  const { id } = await tablesOf(db)
    .insertInto('approvals')
    .values({ ...asked, status: 'pending', asked_by: staff.username, asked_at: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Ends those that are pending, and gives the first of them. */
export const endPending = (
  db: Db,
  which: Which,
  ending: Pick<ApprovalRow, 'status' | 'decided_at'> & Partial<Pick<ApprovalRow, 'decided_by' | 'note'>>,
): Promise<ApprovalRow | undefined> =>
  tablesOf(db)
    .updateTable('approvals')
    .set(ending)
    .where((row) => row.and({ ...which, status: 'pending' }))
    .returningAll()
    .executeTakeFirst();

export const alreadyDecided = async (db: Db, id: number): Promise<AppError> =>
  new AppError('REQUEST_ALREADY_DECIDED', { status: (await findApproval(db, id)).status });

/** Time stands in for a colleague only where there is none, so that shutting colleagues out gains nothing today. */
async function refuseOwn(db: Db, row: ApprovalRow, now: Date): Promise<void> {
  const colleagues = await colleaguesFor(db, row);
  if (colleagues.length > 0)
    throw new AppError('SECOND_PERSON_NEEDED', {
      wayOn: `Ask ${colleagues.join(' or ')} to decide #${row.id} under Approvals.`,
    });
  if (now >= aloneFrom(row)) return;
  const from = aloneFrom(row).toISOString().slice(0, 16).replace('T', ' ');
  throw new AppError('SECOND_PERSON_NEEDED', {
    wayOn: `Add a colleague with the finance role under Staff, or confirm #${row.id} yourself under Approvals after ${from} UTC.`,
  });
}

/** Gives the second word. Call it in the transaction that carries the request out, which a refusal undoes. */
export async function sign(db: Db, staff: StaffSession, id: number, now: Date): Promise<void> {
  const row = await endPending(
    db,
    { id },
    { status: 'approved', decided_by: staff.username, decided_at: now },
  );
  if (!row) throw await alreadyDecided(db, id);
  if (row.asked_by === staff.username) await refuseOwn(db, row, now);
}
