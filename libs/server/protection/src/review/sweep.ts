import { rowsOf, type Transaction } from '@pavilion/database';
import { consumeSettledWagers } from '@pavilion/ledger';
import { sql } from 'kysely';
import type { Context } from '../context';
import { HOUR_MS } from '../periods';
import { sharpRisesAmong, WEEK_MS } from './signals';

const PAGE_SIZE = 50;
/** A check reads five weeks of one player's bets, so a busy player is not checked every hour. */
const RECHECK_MS = 6 * HOUR_MS;

async function markThoseWhoPlayed({ database }: Context): Promise<void> {
  const mark = async ({ db }: Transaction, wagers: { playerId: number }[]): Promise<void> => {
    await sql`
      insert into review_checks (player_id) select distinct unnest(${wagers.map(({ playerId }) => playerId)}::int[]) order by 1
      on conflict (player_id) do update set is_due = true where not review_checks.is_due`.execute(db);
  };
  while ((await consumeSettledWagers(database, 'protection review', mark)) > 0);
}

async function markThoseWhoDeposited({ database, clock }: Context): Promise<void> {
  await sql`
    insert into review_checks (player_id)
    select distinct player_id from payment_requests left join review_checks using (player_id)
    where status = 'approved' and kind = 'deposit' and decided_at >= ${new Date(clock.now() - WEEK_MS)}
      and (checked_at is null or checked_at <= decided_at) order by 1
    on conflict (player_id) do update set is_due = true where not review_checks.is_due`.execute(database.db);
}

/** Answers how many it checked. An open review gets the new figures, and a closed one keeps the player off for a week. */
async function checkPage(context: Context, { db }: Transaction): Promise<number> {
  const { clock } = context;
  const due = await rowsOf(
    db,
    sql<{ player_id: number }>`
      update review_checks set is_due = false, checked_at = ${clock.date()} where player_id in (
        select player_id from review_checks
        where is_due and (checked_at is null or checked_at <= ${new Date(clock.now() - RECHECK_MS)})
        order by player_id limit ${PAGE_SIZE} for update skip locked)
      returning player_id`,
  );
  if (due.length === 0) return 0;
  for (const [playerId, reasons] of await sharpRisesAmong(
    context,
    db,
    due.map((row) => row.player_id),
  )) {
    await sql`
      insert into player_reviews (player_id, brand_id, reasons, opened_at)
      select id, brand_id, ${JSON.stringify(reasons)}::text::jsonb, ${clock.date()} from players
      where id = ${playerId} and not exists (
        select from player_reviews where player_id = ${playerId} and closed_at > ${new Date(clock.now() - WEEK_MS)})
      on conflict (player_id) where closed_at is null do update set reasons = excluded.reasons`.execute(db);
  }
  return due.length;
}

/** Looks only at players who have played or deposited since their last check. Any number of nodes may run it. */
export async function sweepForReviews(context: Context): Promise<void> {
  await markThoseWhoPlayed(context);
  await markThoseWhoDeposited(context);
  while ((await context.database.transaction((tx) => checkPage(context, tx))) > 0);
}
