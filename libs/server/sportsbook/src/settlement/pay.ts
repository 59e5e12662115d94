import { anyOf, type Transaction } from '@pavilion/database';
import { type Entry, type LockedWallets, recordSettledWagers, reverseSettledWagers } from '@pavilion/ledger';
import { negate, subtract, ZERO } from '@pavilion/money';
import { betOutcome } from '@pavilion/odds';
import { type Bet, referenceOf, returnsOf } from '../bets/bet';
import { betsWithIds, HOLD, holdOpenStakes, updateBets } from '../bets/bet-store';
import type { Context } from '../context';
import { tablesOf } from '../tables';
import { entryOf, profitOf, wagerOf } from './books';
import { hedgedAmong } from './hedged';
import { pushBets, resettledNotice, settledNotice } from './notices';

const BETS_PER_TRANSACTION = 200;

/** What a bet's legs now make of it. A corrected result can even reopen an accumulator that had lost. */
function changeOf(before: Bet, now: Date): { before: Bet; after: Bet }[] {
  if (['pending', 'lapsed', 'cashed_out'].includes(before.status)) return [];
  const [status, returns] = [betOutcome(before), returnsOf(before)];
  if (status === before.status && returns === before.returns) return [];
  const revision = before.revision + (before.settledAt ? 1 : 0);
  return [
    { before, after: { ...before, status, returns, revision, settledAt: status === 'open' ? null : now } },
  ];
}

const entryFor = (wallets: LockedWallets, bet: Bet, step: 'result' | 'reversal'): Entry[] =>
  entryOf(wallets, bet, {
    key: `${referenceOf(bet)}:${step}:${bet.revision}`,
    kind: step === 'result' ? 'sportsbook_result' : 'sportsbook_reversal',
    amount: step === 'result' ? profitOf(bet) : negate(profitOf(bet)),
  });

async function settle(
  { platform, notifier }: Context,
  tx: Transaction,
  wallets: LockedWallets,
  bets: Bet[],
): Promise<void> {
  const now = platform.clock.date();
  const changes = bets.flatMap((bet) => changeOf(bet, now));
  // A leg's result is news even when it leaves its bet as it was.
  const standing = bets.map((bet) => changes.find(({ before }) => before === bet)?.after ?? bet);
  tx.afterCommit(() => pushBets(platform.push, standing));
  if (changes.length === 0) return;
  const changed = changes.map(({ after }) => after);
  await updateBets(tx, changed);
  await wallets.post(
    changes.flatMap(({ before, after }) => [
      ...entryFor(wallets, before, 'reversal'),
      ...entryFor(wallets, after, 'result'),
    ]),
  );
  const playerIds = changed.map(({ playerId }) => playerId);
  await holdOpenStakes(tx, wallets, playerIds);

  for (const { before } of changes.filter((change) => change.before.settledAt)) {
    const wager = { reference: referenceOf(before), revision: before.revision, playerIds: [before.playerId] };
    await reverseSettledWagers(tx, wager, now);
  }
  const settled = changed.filter(({ settledAt }) => settledAt);
  const hedged = await hedgedAmong(tx.db, settled);
  const wagers = settled.map((bet) => ({
    ...wagerOf(wallets, bet),
    settledAt: now,
    ...(hedged.has(bet.id) && { qualifying: ZERO }),
  }));
  await recordSettledWagers(tx, wagers);
  const notices = changes.flatMap(({ before, after }) => {
    if (before.settledAt) return resettledNotice(after, subtract(profitOf(after), profitOf(before)));
    return after.settledAt ? settledNotice(after) : [];
  });
  await notifier.notify(tx, notices);
}

/** Pays the next queued bets, and says whether there were any. Doing one twice changes nothing, so every node may run it. */
export async function payQueuedBets(context: Context): Promise<boolean> {
  const { database } = context.platform;
  const queued = await tablesOf(database.db)
    .selectFrom('sportsbook_unpaid as queue')
    .innerJoin('sportsbook_bets as bet', 'bet.id', 'bet_id')
    .select(['queue.id', 'bet_id', 'player_id'])
    .orderBy('queue.id')
    .limit(BETS_PER_TRANSACTION)
    .execute();
  if (queued.length === 0) return false;
  const [ids, betIds] = [queued.map(({ id }) => id), queued.map(({ bet_id }) => bet_id)];
  const playerIds = queued.map(({ player_id }) => player_id);
  await database.transaction((tx) =>
    context.ledger.withWallets(tx, { playerIds, holdReferences: [HOLD] }, async (wallets) => {
      await tablesOf(tx.db).deleteFrom('sportsbook_unpaid').where('id', '=', anyOf(ids)).execute();
      await settle(context, tx, wallets, await betsWithIds(tx.db, betIds));
    }),
  );
  return true;
}
