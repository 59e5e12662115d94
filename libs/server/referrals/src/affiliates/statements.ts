import type { Db, Transaction } from '@pavilion/database';
import { requireBrand, type StaffSession } from '@pavilion/http';
import { cashOf, house } from '@pavilion/ledger';
import { amountToNumber } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { monthStart } from '../calendar';
import { type Context, restrictionOf } from '../context';
import { NOTICES } from '../notices';
import { type StatementRow, tablesOf } from '../tables';
import { openMonthOf } from './month';

/** Lets what was settled in a month's last moments commit before the month is added up. */
const GRACE_MS = 10 * 60_000;

async function closeOneMonth(context: Context, tx: Transaction, id: number, before: Date): Promise<boolean> {
  const db = tablesOf(tx.db);
  const affiliate = await db
    .selectFrom('affiliates')
    .selectAll()
    .where('id', '=', id)
    .where('open_month', '<', before)
    .forNoKeyUpdate()
    .executeTakeFirst();
  const month = affiliate && (await openMonthOf(context, tx.db, affiliate));
  if (!affiliate?.open_month || !month) return false;

  const { figures, earnings } = month;
  await db
    .insertInto('affiliate_statements')
    .values({
      affiliate_id: id,
      player_id: affiliate.player_id,
      brand_id: affiliate.brand_id,
      month: figures.month,
      figures: JSON.stringify(figures),
      total: earnings.total,
      status: earnings.total > 0n ? 'pending' : 'empty',
    })
    .execute();
  const next = monthStart(affiliate.open_month, 1);
  const isLast = affiliate.ended_at !== null && affiliate.ended_at <= next;
  await db
    .updateTable('affiliates')
    .set({ open_month: isLast ? null : next, carried: earnings.carriedOut })
    .where('id', '=', id)
    .execute();
  return true;
}

/** Writes the statements of the months before this one, in order, each in its own transaction. */
export async function closeMonthsOf(context: Context, affiliateId: number, before: Date): Promise<void> {
  let hasClosed = true;
  while (hasClosed)
    hasClosed = await context.database.transaction((tx) => closeOneMonth(context, tx, affiliateId, before));
}

export async function closeMonths(context: Context): Promise<void> {
  const before = monthStart(new Date(context.clock.now() - GRACE_MS));
  const due = await tablesOf(context.database.db)
    .selectFrom('affiliates')
    .select('id')
    .where('open_month', '<', before)
    .execute();
  for (const { id } of due) {
    await closeMonthsOf(context, id, before).catch((error: unknown) =>
      context.log.error({ err: error, affiliateId: id }, 'an affiliate statement could not be written'),
    );
  }
}

async function pay(context: Context, tx: Transaction, statement: StatementRow): Promise<void> {
  const { id, player_id: playerId, month, total } = statement;
  await context.ledger.withWallets(tx, { playerIds: [playerId] }, async (wallets) => {
    const restriction = await restrictionOf(context, tx.db, playerId);
    if (restriction?.kind === 'closed') throw new AppError('AFFILIATE_ACCOUNT_CLOSED');
    const payment = { source: house('affiliates'), destination: cashOf(playerId), amount: total };
    await wallets.post([wallets.entryFor(playerId, `affiliate:${id}`, 'affiliate_payout', [payment], month)]);
    if (!restriction)
      await context.notifier.notify(tx, [{ playerId, ...NOTICES.statementPaid(amountToNumber(total)) }]);
  });
}

export async function findStatement(
  db: Db,
  staff: StaffSession,
  id: number,
  { isLocked = false } = {},
): Promise<StatementRow> {
  const row = await tablesOf(db)
    .selectFrom('affiliate_statements')
    .selectAll()
    .where('id', '=', id)
    .$if(isLocked, (select) => select.forUpdate())
    .executeTakeFirstOrThrow(() => new AppError('NOT_FOUND'));
  requireBrand(staff, row.brand_id, row.player_id);
  return row;
}

/** The same decision again changes nothing, and gets the same answer. */
export const decideStatement = (
  context: Context,
  staff: StaffSession,
  id: number,
  decision: { status: 'paid' | 'declined'; reason?: string },
): Promise<StatementRow> =>
  context.database.transaction(async (tx) => {
    const db = tablesOf(tx.db);
    const row = await findStatement(tx.db, staff, id, { isLocked: true });
    if (row.status === decision.status) return row;
    if (row.status !== 'pending') throw new AppError('AFFILIATE_STATEMENT_DECIDED', { status: row.status });

    if (decision.status === 'paid') await pay(context, tx, row);
    return db
      .updateTable('affiliate_statements')
      .set({ ...decision, decided_by: staff.username, decided_at: context.clock.date() })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();
  });
