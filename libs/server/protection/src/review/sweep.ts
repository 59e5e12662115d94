import { HOUR_MS } from '@pavilion/contract';
import { type Db, type Transaction, unnest } from '@pavilion/database';
import { catchUpOnWagers } from '@pavilion/ledger';
import { type RawBuilder, sql } from 'kysely';
import type { Context } from '../context';
import { tablesOf } from '../tables';
import { sharpRisesAmong, WEEK_MS } from './signals';

const PAGE_SIZE = 50;
/** A check reads five weeks of one player's bets, so a busy player is not checked every hour. */
const RECHECK_MS = 6 * HOUR_MS;

async function markDue(db: Db, playerIds: RawBuilder<unknown>): Promise<void> {
  await sql`
    insert into review_checks (player_id) ${playerIds} order by 1
    on conflict (player_id) do update set is_due = true where not review_checks.is_due`.execute(db);
}

async function markThoseWhoDeposited({ database: { db }, clock, others }: Context): Promise<void> {
  const given = unnest(await others().cashier.payments.lastDeposits(db, new Date(clock.now() - WEEK_MS)), {
    player_id: ['int', (deposit) => deposit.playerId],
    approved_at: ['timestamptz', (deposit) => deposit.approvedAt],
  });
  await markDue(
    db,
    sql`select player_id from ${given} left join review_checks using (player_id)
      where checked_at is null or checked_at <= approved_at`,
  );
}

/** Answers how many it checked. */
async function checkPage(context: Context, tx: Transaction): Promise<number> {
  const { db } = tx;
  const { clock } = context;
  const tables = tablesOf(db);
  const page = tables
    .selectFrom('review_checks')
    .select('player_id')
    .where((eb) => eb.ref('is_due'))
    .where((eb) => eb('checked_at', 'is', null).or('checked_at', '<=', new Date(clock.now() - RECHECK_MS)))
    .orderBy('player_id')
    .limit(PAGE_SIZE)
    .forUpdate()
    .skipLocked();
  const due = await tables
    .updateTable('review_checks')
    .set({ is_due: false, checked_at: clock.date() })
    .where('player_id', 'in', page)
    .returning('player_id')
    .execute();
  if (due.length === 0) return 0;
  const playerIds = due.map((row) => row.player_id);
  for (const { player, reasons } of await sharpRisesAmong(context, db, playerIds))
    await context.others().risk.alerts.reportRise(tx, player, reasons);
  return due.length;
}

/** Looks only at players who have played or deposited since their last check. Any number of nodes may run it. */
export async function sweepForReviews(context: Context): Promise<void> {
  await catchUpOnWagers(context.database, 'protection review', ({ db }, wagers) =>
    markDue(db, sql`select distinct unnest(${wagers.map(({ playerId }) => playerId)}::int[])`),
  );
  await markThoseWhoDeposited(context);
  while ((await context.database.transaction((tx) => checkPage(context, tx))) > 0);
}
