import { isDeepStrictEqual } from 'node:util';
import type { MarketResult } from '@pavilion/contract/matches';
import { requireUnchanged, type Transaction } from '@pavilion/database';
import { patiently } from '@pavilion/ledger';
import { AppError } from '@pavilion/runtime';
import type { BettingContext } from '../context';
import { lockMarkets, withIds } from '../markets/market-store';
import { eb, tablesOf } from '../tables';
import { saveResults } from './close-markets';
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

/**
 * Gives a settled market another result. Everyone is then unpaid again, with what they were paid noted beside them,
 * so the usual settlement takes that back and posts anew. The result that it already has changes nothing.
 */
export async function resettle(
  context: BettingContext,
  marketId: number,
  result: MarketResult,
  seen?: { result: MarketResult },
): Promise<void> {
  await payOut(context, marketId);
  await context.platform.database.transaction(async (tx) => {
    const [market] = await lockMarkets(tx.db, withIds([marketId]));
    if (!market?.result) throw new AppError('MARKET_NOT_SETTLED');
    if (isDeepStrictEqual(market.result, result)) return;
    requireUnchanged(seen, { result: market.result });
    // Another resettlement has just got in ahead of this one.
    if (!market.settledAt) throw new AppError('TRY_AGAIN');

    const correction = { at: context.platform.clock.date().toISOString(), was: market.result };
    await tablesOf(tx.db).updateTable('markets').set({ correction }).where('id', '=', marketId).execute();
    market.result = result;
    market.revision += 1;
    market.settledAt = null;
    await saveResults(context, tx, [market]);
    await tablesOf(tx.db)
      .updateTable('positions')
      .set({ earlier_result: eb.ref('positions.result'), earlier_commission: eb.ref('commission') })
      .set({ result: null, commission: null })
      .where('market_id', '=', marketId)
      .execute();
  });
  await payOut(context, marketId);
}
