import { isDeepStrictEqual } from 'node:util';
import type { MarketResult } from '@pavilion/contract/matches';
import { AppError } from '@pavilion/runtime';
import type { BettingContext } from '../context';
import { lockMarkets, withIds } from '../markets/market-store';
import { eb, tablesOf } from '../tables';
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
    await tablesOf(tx.db)
      .updateTable('positions')
      .set({ earlier_result: eb.ref('positions.result'), earlier_commission: eb.ref('commission') })
      .set({ result: null, commission: null })
      .where('market_id', '=', marketId)
      .execute();
  });
  await payOut(context, marketId);
}
