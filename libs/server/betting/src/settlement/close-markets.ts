import type { MarketResult, Score } from '@pavilion/contract/matches';
import type { Transaction } from '@pavilion/database';
import type { BettingContext } from '../context';
import { audienceOf } from '../live/audiences';
import { close, type MarketRow } from '../markets/market-row';
import { lockMarkets, saveMarkets, undecidedOf } from '../markets/market-store';
import { noPrices, reprice } from '../markets/market-view';
import { changeMatch } from '../markets/match-writes';
import { poolsFor } from '../markets/pools';

/** Saves locked markets whose result has just been set or changed, and pushes it. */
export async function saveResults(
  { brands, platform }: BettingContext,
  tx: Transaction,
  markets: readonly MarketRow[],
): Promise<void> {
  for (const market of markets) {
    for (const pool of poolsFor(brands, market.source)) {
      const delta = reprice(market, pool, { runners: noPrices(market), isRestated: true });
      if (delta)
        tx.afterCommit(() => platform.push.toVisitors(audienceOf(market, pool), 'market_delta', delta));
    }
  }
  if (markets.length > 0) await saveMarkets(markets).execute(tx.db);
}

/**
 * Stores results, after which a market takes no more orders and only needs paying. A market that has a result keeps it.
 * The match finishes with its last market, or when an `ending` is given. Returns the markets that this closed.
 */
export async function closeMarkets(
  context: BettingContext,
  tx: Transaction,
  gameId: number,
  resultOf: (market: MarketRow) => MarketResult | null,
  ending?: { score?: Score },
): Promise<MarketRow[]> {
  const markets = await lockMarkets(tx.db, undecidedOf([gameId]));
  for (const market of markets) {
    const result = resultOf(market);
    if (result) close(market, result, context.platform.clock.date());
  }
  const closed = markets.filter(({ result }) => result);
  if (ending || closed.length === markets.length)
    await changeMatch(context, tx, { gameId, phase: 'finished', ...ending });
  await saveResults(context, tx, closed);
  return closed;
}
