import type { Transaction } from '@pavilion/database';
import { patiently } from '@pavilion/ledger';
import { AppError } from '@pavilion/runtime';
import type { BettingContext } from '../context';
import { lockMarkets, withIds } from '../markets/market-store';
import { settleHouse } from './settle-house';
import { settleNextPlayers } from './settle-players';

/** Answers whether the market is now settled. */
async function payNext(context: BettingContext, tx: Transaction, marketId: number): Promise<boolean> {
  const [market] = await lockMarkets(tx.db, withIds([marketId]));
  if (!market?.result || market.settledAt) return true;
  if ((await settleNextPlayers(context, tx, market, market.result)) > 0) return false;
  await settleHouse(context, tx, market, market.result);
  return true;
}

/** Pays whoever is still unpaid in a closed market. Each step commits on its own, so it can be repeated, raced or resumed. */
export async function payOut(context: BettingContext, marketId: number, patienceMs?: number): Promise<void> {
  const { database } = context.platform;
  let isDone = false;
  while (!isDone)
    isDone = await patiently(database, (tx) => payNext(context, tx, marketId), { isByKey: true, patienceMs });
}

/** For a feed or a sweep, which has other markets to see to. What is held up by a lock is left to the next sweep. */
export async function payOutOrLeave(context: BettingContext, marketId: number): Promise<void> {
  await payOut(context, marketId, 0).catch((error: unknown) => {
    if (!(error instanceof AppError && error.code === 'TRY_AGAIN')) throw error;
  });
}
