import type { ErrorCode } from '@pavilion/contract';
import type { SportsbookLapseReason } from '@pavilion/contract/sportsbook';
import { type Transaction, unnest } from '@pavilion/database';
import { ZERO } from '@pavilion/money';
import { lapseAfterDelay } from '@pavilion/odds';
import type { GuardedPlayer } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import type { Context } from '../context';
import type { Offer } from '../offers/offer';
import { lockOffers } from '../offers/read-offers';
import { lapseNotice, pushBets } from '../settlement/notices';
import { type Bet, returnsOf, unitStakeOf } from './bet';
import { betsWithIds, HOLD, holdOpenStakes, readBets, selectBets, updateBets } from './bet-store';
import { checkHouseLimits, checkOdds } from './checks';
import { marketKeysOf, priceLeg } from './price-leg';

const BETS_PER_TRANSACTION = 50;

const REASONS: Partial<Record<ErrorCode, SportsbookLapseReason>> = {
  ODDS_CHANGED: 'odds_changed',
  PAYOUT_TOO_HIGH: 'limit',
  HOUSE_LIMIT_REACHED: 'limit',
};

/** The bet as struck at the prices of this moment, or as lapsed. */
async function decide(
  { platform: { clock }, terms }: Context,
  { db }: Transaction,
  offers: readonly Offer[],
  bet: Bet,
  isRefused: boolean,
): Promise<Bet> {
  const lapsed = (lapseReason: SportsbookLapseReason): Bet => ({
    ...bet,
    status: 'lapsed',
    lapseReason,
    returns: bet.stake,
    settledAt: clock.date(),
  });
  if (isRefused) return lapsed('refused');
  try {
    const waited = bet.legs.map((leg) => ({ noted: leg, market: priceLeg(offers, leg, terms.margin) }));
    const lapse = lapseAfterDelay(waited, bet.dueAt.getTime(), clock.now());
    if (lapse) return lapsed(lapse === 'late' ? 'late' : 'suspended');
    const struck = { ...bet, legs: waited.map(({ noted, market }) => ({ ...noted, odds: market.odds })) };
    checkOdds(struck.legs, bet.accept);
    await checkHouseLimits(db, terms, { ...struck, unitStake: unitStakeOf(bet) });
    return { ...struck, status: 'open', returns: returnsOf(struck) };
  } catch (error) {
    if (error instanceof AppError) return lapsed(REASONS[error.code] ?? 'suspended');
    throw error;
  }
}

async function saveOdds({ db }: Transaction, { id, legs }: Bet): Promise<void> {
  const given = unnest(legs, {
    market_key: ['text', (leg) => leg.marketKey],
    odds: ['int', (leg) => leg.odds],
  });
  await sql`
    update sportsbook_legs set odds = given.odds from ${given}
    where bet_id = ${id} and sportsbook_legs.market_key = given.market_key`.execute(db);
}

/** Ends the delay of the next due bets of one pool, and says whether there were any. Every node may run it. */
export async function releaseDueBets(context: Context): Promise<boolean> {
  const { platform, ledger, notifier } = context;
  const next = await readBets(
    selectBets(platform.database.db)
      .where('status', '=', 'pending')
      .where('due_at', '<=', platform.clock.date())
      .orderBy('due_at')
      .limit(BETS_PER_TRANSACTION),
  );
  const pool = next[0]?.pool;
  if (!pool) return false;
  const due = next.filter((bet) => bet.pool === pool);
  const [betIds, playerIds] = [due.map(({ id }) => id), due.map(({ playerId }) => playerId)];
  const marketKeys = marketKeysOf(due.flatMap(({ legs }) => legs));

  await platform.database.transaction(async (tx) => {
    const offers = await lockOffers(context, tx, pool, marketKeys);
    await ledger.withWallets(tx, { playerIds, holdReferences: [HOLD] }, async (wallets) => {
      const released: Bet[] = [];
      const playerOf = (playerId: number): GuardedPlayer => ({
        playerId,
        brandId: wallets.get(playerId).brandId,
      });
      const check = await context.guard(tx, playerIds.map(playerOf));
      // Limits have counted the stake already, so this asks only whether its owner may still bet at all.
      const asked = { kind: 'stake', product: 'sportsbook', risk: ZERO } as const;
      const isRefused = ({ playerId, stake }: Bet): boolean =>
        check.refusalFor({ ...playerOf(playerId), ...asked, amount: stake }) !== null;
      for (const bet of await betsWithIds(tx.db, betIds)) {
        if (bet.status !== 'pending') continue;
        const decided = await decide(context, tx, offers, bet, isRefused(bet));
        // Written one by one, so that each counts against the limit for the next.
        await updateBets(tx, [decided]);
        released.push(decided);
        if (decided.legs.some(({ odds }, place) => odds !== bet.legs[place]?.odds))
          await saveOdds(tx, decided);
      }
      await holdOpenStakes(tx, wallets, playerIds);
      await notifier.notify(tx, released.filter(({ status }) => status === 'lapsed').map(lapseNotice));
      tx.afterCommit(() => pushBets(platform.push, released));
    });
  });
  return true;
}
