import type { Transaction } from '@pavilion/platform';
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
export async function payOut(context: BettingContext, marketId: number): Promise<void> {
  const { database } = context.platform;
  let isDone = false;
  while (!isDone)
    isDone = await database.transaction((tx) => payNext(context, tx, marketId), { isByKey: true });
}
