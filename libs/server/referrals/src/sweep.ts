import { anyOf, type Transaction, unnest } from '@pavilion/database';
import { netOfHedges } from '@pavilion/hedges';
import { catchUpOnWagers, type WagerRecord } from '@pavilion/ledger';
import { subtract, ZERO } from '@pavilion/money';
import { sql } from 'kysely';
import type { Context } from './context';
import { checkReferral } from './qualify';
import { tablesOf } from './tables';

const CONSUMER = 'referrals';
const MAX_CHECKS_A_SWEEP = 2000;

/** A reversal's amounts are negative, so it takes its stake back. */
async function addStakes(context: Context, { db }: Transaction, page: readonly WagerRecord[]): Promise<void> {
  const friends = await tablesOf(db)
    .selectFrom('referrals')
    .select('player_id')
    .where('player_id', '=', anyOf(page.map(({ playerId }) => playerId)))
    .where('status', '=', 'waiting')
    .execute();
  if (friends.length === 0) return;
  const waiting = new Set(friends.map(({ player_id }) => player_id));
  const theirs = page.filter(({ playerId }) => waiting.has(playerId));
  const wagers = await netOfHedges(db, context.others(), CONSUMER, theirs);
  const now = context.clock.date();
  const given = unnest(wagers, {
    player_id: ['int', (wager) => wager.playerId],
    qualifying: ['bigint', ({ qualifying, formerly = ZERO }) => subtract(qualifying, formerly)],
  });
  await sql`
    update referrals set staked = staked + added.amount, active_at = ${now},
      due_at = case when staked + added.amount >= min_stake then least(due_at, ${now}) else due_at end
    from (select player_id, sum(qualifying)::bigint as amount from ${given} group by player_id) as added
    where referrals.player_id = added.player_id and status = 'waiting'`.execute(db);
}

/** Counts new stakes, then pays what is due. */
export async function sweepReferrals(context: Context): Promise<void> {
  const { database, clock, log } = context;
  await catchUpOnWagers(database, CONSUMER, (tx, page) => addStakes(context, tx, page));
  const due = await tablesOf(database.db)
    .selectFrom('referrals')
    .select('id')
    .where('due_at', '<=', clock.date())
    .orderBy('due_at')
    .limit(MAX_CHECKS_A_SWEEP)
    .execute();
  for (const { id } of due) {
    await checkReferral(context, id).catch((error: unknown) =>
      log.error({ err: error, referralId: id }, 'a referral could not be checked'),
    );
  }
}
