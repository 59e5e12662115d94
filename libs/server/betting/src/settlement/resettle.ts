import { isDeepStrictEqual } from 'node:util';
import type { MarketResult } from '@pavilion/contract/matches';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import type { BettingContext } from '../context';
import { lockMarkets, withIds } from '../markets/market-store';
import { saveResults } from './close-markets';
import { payOut } from './pay-out';

/**
 * Gives a settled market another result. Everyone is then unpaid again, with what they were paid noted beside them,
 * so the usual settlement takes that back and posts anew. The result that it already has changes nothing.
 */
export async function resettle(
  context: BettingContext,
  marketId: number,
  result: MarketResult,
): Promise<void> {
  await payOut(context, marketId);
  await context.platform.database.transaction(async (tx) => {
    const [market] = await lockMarkets(tx.db, withIds([marketId]));
    if (!market?.result) throw new AppError('MARKET_NOT_SETTLED');
    if (isDeepStrictEqual(market.result, result)) return;
    // Another resettlement has just got in ahead of this one.
    if (!market.settledAt) throw new AppError('TRY_AGAIN');

    market.result = result;
    market.revision += 1;
    market.settledAt = null;
    await saveResults(context, tx, [market]);
    await sql`
      update positions set earlier_result = result, earlier_commission = commission, result = null, commission = null
      where market_id = ${marketId}`.execute(tx.db);
  });
  await payOut(context, marketId);
}
