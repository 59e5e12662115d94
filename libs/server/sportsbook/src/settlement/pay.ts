import { anyOf, type Db, type Transaction } from '@pavilion/database';
import {
  cashOf,
  type Entry,
  house,
  type LockedWallets,
  recordSettledWagers,
  reverseSettledWagers,
  type SettledWager,
} from '@pavilion/ledger';
import { type Amount, negate, subtract, ZERO } from '@pavilion/money';
import { combinedOdds, fixedOutcome, fixedReturn } from '@pavilion/odds';
import { sql } from 'kysely';
import { type Bet, referenceOf, subjectOf } from '../bets/bet';
import { betsWithIds, HOLD, holdOpenStakes, updateBets } from '../bets/bet-store';
import type { Context } from '../context';
import { tablesOf } from '../tables';
import { pushBets, resettledNotice, settledNotice } from './notices';

const BETS_PER_TRANSACTION = 200;

const profitOf = ({ settledAt, returns, stake }: Bet): Amount =>
  settledAt ? subtract(returns, stake) : ZERO;

/** What a bet's legs now make of it. A corrected result can even reopen an accumulator that had lost. */
function changeOf(before: Bet, now: Date): { before: Bet; after: Bet }[] {
  if (before.status === 'pending' || before.status === 'lapsed') return [];
  const [status, returns] = [fixedOutcome(before.legs), fixedReturn(before.stake, before.legs)];
  if (status === before.status && returns === before.returns) return [];
  const revision = before.revision + (before.settledAt ? 1 : 0);
  return [
    { before, after: { ...before, status, returns, revision, settledAt: status === 'open' ? null : now } },
  ];
}

function entryFor(wallets: LockedWallets, bet: Bet, step: 'result' | 'reversal'): Entry[] {
  const { currency, moneyMode } = wallets.get(bet.playerId);
  const amount = step === 'result' ? profitOf(bet) : negate(profitOf(bet));
  if (amount === 0n) return [];
  return [
    {
      key: `${referenceOf(bet)}:${step}:${bet.revision}`,
      kind: step === 'result' ? 'sportsbook_result' : 'sportsbook_reversal',
      comment: `${subjectOf(bet)} #${bet.id}`,
      currency,
      moneyMode,
      postings: [{ source: house('sportsbook'), destination: cashOf(bet.playerId), amount }],
    },
  ];
}

/** Bets that stood at the same time as the player's bet on another selection of one of their markets. */
async function hedgedAmong(db: Db, bets: readonly Bet[]): Promise<Set<number>> {
  const rows = await tablesOf(db)
    .selectFrom('sportsbook_bets as bet')
    .innerJoin('sportsbook_legs as leg', 'leg.bet_id', 'bet.id')
    .innerJoin('sportsbook_legs as other', 'other.player_id', 'leg.player_id')
    .innerJoin('sportsbook_bets as hedge', 'hedge.id', 'other.bet_id')
    .select('bet.id')
    .distinct()
    .where('bet.id', '=', anyOf(bets.map(({ id }) => BigInt(id))))
    .whereRef('other.hedge_group', '=', 'leg.hedge_group')
    .where(
      sql<boolean>`case when other.market_key = leg.market_key then other.selection_id <> leg.selection_id
      else other.names->'selection'->>'role' <> leg.names->'selection'->>'role' end`,
    )
    .where('hedge.status', '<>', 'lapsed')
    .where((eb) => eb('hedge.settled_at', 'is', null).or('hedge.settled_at', '>=', eb.ref('bet.placed_at')))
    .execute();
  return new Set(rows.map(({ id }) => Number(id)));
}

function wagerOf(wallets: LockedWallets, bet: Bet, isHedged: boolean, settledAt: Date): SettledWager {
  const { playerId, brandId, currency, moneyMode } = wallets.get(bet.playerId);
  const [sport = '', ...otherSports] = new Set(bet.legs.map(({ names }) => names.sport));
  const isVoid = bet.status === 'void';
  return {
    playerId,
    brandId,
    currency,
    moneyMode,
    isVoid,
    settledAt,
    placedAt: bet.placedAt,
    product: 'sportsbook',
    game: otherSports.length > 0 ? 'mixed' : sport,
    reference: referenceOf(bet),
    revision: bet.revision,
    staked: bet.stake,
    risked: bet.stake,
    qualifying: isVoid || isHedged ? ZERO : bet.stake,
    oddsHundredths: combinedOdds(bet.legs.map((leg) => ({ ...leg, winners: 1 }))),
    result: profitOf(bet),
    commission: ZERO,
  };
}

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
  const wagers = settled.map((bet) => wagerOf(wallets, bet, hedged.has(bet.id), now));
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
