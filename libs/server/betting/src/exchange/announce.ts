import type { BetReceipt } from '@pavilion/contract/betting';
import { PRICE_DEPTH, type PriceLevel, type RunnerPrices } from '@pavilion/contract/matches';
import type { Transaction } from '@pavilion/database';
import { type Amount, amountToNumber, sum } from '@pavilion/money';
import { rateToNumber, type Side } from '@pavilion/odds';
import type { Pool } from '@pavilion/push';
import type { BettingContext } from '../context';
import { audienceOf } from '../live/audiences';
import { selectionOf } from '../markets/market-row';
import { noPrices, pricesIn, reprice, toPriceLevel } from '../markets/market-view';
import { poolsFor } from '../markets/pools';
import { nextPoint, type StoredPoint } from '../markets/price-history';
import { toCashOut } from './cash-out-store';
import { mostTaken, quotedTo } from './house-bets';
import type { MarketDraft } from './market-draft';
import { HOUSE, toReceipt } from './order';

function bestPrices(draft: MarketDraft, pool: Pool, usualCap: Amount): RunnerPrices[] {
  const { row, live } = draft;
  function levels(runnerIndex: number, side: Side): PriceLevel[] {
    if (row.kind === 'match_odds')
      return live.market(pool).available(selectionOf(row, runnerIndex), side, PRICE_DEPTH).map(toPriceLevel);
    const quoted = quotedTo(row, { runnerIndex, side });
    if (!quoted) return [];
    const room = mostTaken(draft, pool, { ...quoted, kind: row.kind, runnerIndex, side }, usualCap);
    const size = Math.min(amountToNumber(room), row.limits.stakes?.bookmaker?.max ?? Infinity);
    return [{ price: rateToNumber(quoted.price), size }];
  }
  return noPrices(row).map((runner, index) =>
    row.result ? runner : { ...runner, back: levels(index, 'back'), lay: levels(index, 'lay') },
  );
}

function tellPlayers(
  { platform: { push } }: BettingContext,
  { row, changedOrders, changedCashOuts }: MarketDraft,
): void {
  const betsByPlayer = new Map<number, BetReceipt[]>();
  for (const order of changedOrders) {
    if (order.playerId === HOUSE) continue;
    const bets = betsByPlayer.get(order.playerId) ?? [];
    bets.push(toReceipt(order));
    betsByPlayer.set(order.playerId, bets);
  }
  for (const [playerId, bets] of betsByPlayer)
    push.toPlayer(playerId, 'bets_changed', { gameId: row.gameId, marketId: row.id, bets });
  for (const cashOut of changedCashOuts) {
    if (cashOut.status !== 'pending' && row.inPlay)
      push.toPlayer(cashOut.playerId, 'cash_out_ended', toCashOut(cashOut));
  }
}

/**
 * Puts the new prices on the market's row, and returns the points that its price history is due.
 * After the commit it pushes the prices, and each player's changed bets.
 */
export function announce(
  context: BettingContext,
  tx: Transaction,
  draft: MarketDraft,
  now: number,
): StoredPoint[] {
  const { row, isRestated } = draft;
  const points = poolsFor(context.brands, row.source).flatMap((pool) => {
    const trades = draft.trades.filter(({ order }) => order.pool === pool);
    const newlyMatched = sum(trades.map(({ stake }) => stake));
    const runners = bestPrices(draft, pool, context.houseLiabilityCap);
    const delta = reprice(row, pool, { runners, newlyMatched, isRestated });
    if (!delta) return [];
    tx.afterCommit(() => context.platform.push.toVisitors(audienceOf(row, pool), 'market_delta', delta));
    if (row.kind !== 'match_odds') return [];
    for (const { order, price } of trades) (pricesIn(row, pool).lastTraded ??= {})[order.runnerIndex] = price;
    return nextPoint(row, pool, now) ?? [];
  });
  tx.afterCommit(() => tellPlayers(context, draft));
  return points;
}
