import type { ReferralRefusal } from '@pavilion/contract/referral';
import type { Db, Transaction } from '@pavilion/database';
import { cashOf, house } from '@pavilion/ledger';
import { amountToNumber } from '@pavilion/money';
import type { Context } from './context';
import { NOTICES } from './notices';
import { isComplete, progressOf } from './progress';
import { type ReferralRow, tablesOf } from './tables';

const MAX_FRIENDS_COMPARED = 1000;
const MAX_WAIT_MS = 15 * 60_000;
const WAIT_PER_IDLE_TIME = 1 / 20;

type Outcome = Pick<ReferralRow, 'due_at'> &
  Partial<Pick<ReferralRow, 'status' | 'refusal' | 'qualified_at'>>;

const refused = (refusal: ReferralRefusal): Outcome => ({ status: 'ineligible', refusal, due_at: null });

/** A stake wakes a referral. A deposit or an identity check does not, so those are asked about, less often as time passes. */
function unfinished(referral: ReferralRow, now: number): Outcome {
  if (now >= referral.expires_at.getTime()) return { status: 'expired', due_at: null };
  if (referral.staked < referral.min_stake) return { due_at: referral.expires_at };
  const waitMs = Math.min(MAX_WAIT_MS, (now - referral.active_at.getTime()) * WAIT_PER_IDLE_TIME);
  return { due_at: new Date(now + 1 + waitMs) };
}

async function obstacleTo(context: Context, db: Db, referral: ReferralRow): Promise<Outcome | null> {
  const { player_id: friendId, referrer_id: referrerId } = referral;
  const earlier = await tablesOf(db)
    .selectFrom('referrals')
    .select('player_id')
    .where('referrer_id', '=', referrerId)
    .where('status', '=', 'qualified')
    .orderBy('id', 'desc')
    .limit(MAX_FRIENDS_COMPARED)
    .execute();
  const others = [referrerId, ...earlier.map(({ player_id }) => player_id)];
  const doubles = await context.others().kyc.samePersonAmong(db, friendId, others);
  if (doubles.size > 0) return refused(doubles.has(referrerId) ? 'same_person' : 'repeated_person');

  const restricted = await context.others().protection.restrictions.among(db, [friendId, referrerId]);
  const [friend, referrer] = [restricted.get(friendId), restricted.get(referrerId)];
  if (friend && friend.kind !== 'time_out') return refused('excluded');
  if (!referrer || referral.affiliate_id !== null) return null;
  return referrer.until ? { due_at: referrer.until } : refused('excluded');
}

async function outcomeOf(context: Context, tx: Transaction, referral: ReferralRow): Promise<Outcome> {
  const { id, referrer_id: playerId, reward } = referral;
  const progress = await progressOf(context, tx.db, [referral]);
  if (!isComplete(progress.get(id))) return unfinished(referral, context.clock.now());
  // The referrer's wallet also puts their friends in a line, so that one person's two accounts cannot both pass.
  return context.ledger.withWallets(tx, { playerIds: [playerId] }, async (wallets) => {
    const obstacle = await obstacleTo(context, tx.db, referral);
    if (obstacle) return obstacle;
    if (reward > 0n) {
      const payment = { source: house('referrals'), destination: cashOf(playerId), amount: reward };
      await wallets.post([wallets.entryFor(playerId, `referral:${id}`, 'referral_reward', [payment])]);
      await context.notifier.notify(tx, [{ playerId, ...NOTICES.rewardPaid(amountToNumber(reward)) }]);
    }
    return { status: 'qualified', qualified_at: context.clock.date(), due_at: null };
  });
}

/** Does nothing unless the referral is due. Its status and its reward change in one transaction. */
export const checkReferral = (context: Context, id: number): Promise<void> =>
  context.database.transaction(async (tx) => {
    const db = tablesOf(tx.db);
    const referral = await db
      .selectFrom('referrals')
      .selectAll()
      .where('id', '=', id)
      .where('due_at', '<=', context.clock.date())
      .forUpdate()
      .skipLocked()
      .executeTakeFirst();
    if (!referral) return;
    const outcome = await outcomeOf(context, tx, referral);
    await db.updateTable('referrals').set(outcome).where('id', '=', id).execute();
  });
