import type { CashOutFailure } from '@pavilion/contract/sportsbook';
import { anyOf, type Transaction } from '@pavilion/database';
import type { LockedWallets } from '@pavilion/ledger';
import { cashOutPart, type CashOutPart, lapseAfterDelay } from '@pavilion/odds';
import { sql } from 'kysely';
import type { Bet } from '../bets/bet';
import { betsWithIds, HOLD } from '../bets/bet-store';
import { marketKeysOf } from '../bets/price-leg';
import type { Context } from '../context';
import type { Offer } from '../offers/offer';
import { lockOffers } from '../offers/read-offers';
import { cashOutNotice, pushBets } from '../settlement/notices';
import { tablesOf } from '../tables';
import { type CashOut, selectCashOuts } from './cash-out-store';
import { payCashOut } from './pay-cash-out';
import { worthOf } from './worth';

const CASH_OUTS_PER_TRANSACTION = 50;

function decide(
  { platform, terms }: Context,
  offers: readonly Offer[],
  bet: Bet,
  { noted, dueAt, percent, accepted }: CashOut,
): CashOutPart | CashOutFailure {
  const worth = bet.status === 'open' ? worthOf(bet, offers, terms.margin) : null;
  if (!worth) return 'suspended';
  const waited = noted.map((leg) => ({
    noted: leg,
    market: worth.states.find(({ place }) => place === leg.place),
  }));
  const lapse = lapseAfterDelay(waited, dueAt.getTime(), platform.clock.now());
  if (lapse) return lapse === 'late' ? 'late' : 'suspended';
  const part = cashOutPart(worth, percent);
  return part && part.amount >= accepted ? part : 'changed';
}

async function end(
  context: Context,
  tx: Transaction,
  wallets: LockedWallets,
  { offers, bet, cashOut }: { offers: readonly Offer[]; bet: Bet; cashOut: CashOut },
): Promise<CashOut> {
  const part = decide(context, offers, bet, cashOut);
  if (typeof part === 'object') return payCashOut(context, tx, wallets, { bet, cashOut, part });
  const failed = { status: 'failed', failure: part } as const;
  await tablesOf(tx.db)
    .updateTable('sportsbook_cash_outs')
    .set(failed)
    .where('id', '=', cashOut.id)
    .execute();
  tx.afterCommit(() => pushBets(context.platform.push, [bet]));
  return { ...cashOut, ...failed };
}

/** Ends the delay of the next due cash outs of one pool, and says whether there were any. Every node may run it. */
export async function releaseDueCashOuts(context: Context): Promise<boolean> {
  const { database, clock } = context.platform;
  const isPending = sql<boolean>`status = 'pending'`;
  const next = await selectCashOuts(database.db)
    .where(isPending)
    .where('due_at', '<=', clock.date())
    .orderBy('due_at')
    .limit(CASH_OUTS_PER_TRANSACTION)
    .execute();
  if (next.length === 0) return false;
  const ofNext = await betsWithIds(
    database.db,
    next.map(({ betId }) => betId),
  );
  const pool = ofNext[0]?.pool;
  if (!pool) return false;
  const due = ofNext.filter((bet) => bet.pool === pool);
  const playerIds = due.map(({ playerId }) => playerId);

  await database.transaction(async (tx) => {
    const offers = await lockOffers(context, tx, pool, marketKeysOf(due.flatMap(({ legs }) => legs)));
    await context.ledger.withWallets(tx, { playerIds, holdReferences: [HOLD] }, async (wallets) => {
      const ids = anyOf(next.map(({ id }) => id));
      const waiting = await selectCashOuts(tx.db).where('id', '=', ids).where(isPending).execute();
      for (const bet of await betsWithIds(
        tx.db,
        due.map(({ id }) => id),
      )) {
        const cashOut = waiting.find(({ betId }) => Number(betId) === bet.id);
        if (!cashOut) continue;
        const ended = await end(context, tx, wallets, { offers, bet, cashOut });
        await context.notifier.notify(tx, [cashOutNotice(bet, ended)]);
      }
    });
  });
  return true;
}
