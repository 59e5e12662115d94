import type { Bet } from '@pavilion/contract/betting';
import { type Amount, amountToNumber, negate, subtract } from '@pavilion/money';
import { FLAT_RUNNER, type Position, priceToOdds, rateToOdds } from '@pavilion/odds';
import { type Order, toReceipt } from '../exchange/order';
import { type MarketRow, winnerIndexes } from '../markets/market-row';
import { profitFrom } from '../positions/position';

type OfMarket = 'gameId' | 'sportId' | 'matchName' | 'runners' | 'type' | 'params' | 'result' | 'revision';

interface BetRow extends Order, Pick<MarketRow, OfMarket> {
  marketName: string;
  credit: string | null;
  settledAt: Date | null;
  /** Null until the player is paid. */
  marketProfit: Amount | null;
  commission: Amount | null;
}

const FANCY_SIDES: Record<Order['side'], MarketRow['runners'][number]> = {
  back: { selectionId: 0, name: 'Yes', role: 'yes' },
  lay: { selectionId: 0, name: 'No', role: 'no' },
};

function positionOfOne({ runners, runnerIndex, line, side, matched, matchedProfit }: BetRow): Position {
  const outcomes =
    side === 'back'
      ? { win: matchedProfit, lose: negate(matched) }
      : { win: negate(matchedProfit), lose: matched };
  const entry = { ...FLAT_RUNNER, ...outcomes, line };
  return line === null ? runners.map((_, index) => (index === runnerIndex ? entry : FLAT_RUNNER)) : [entry];
}

function outcomeOf(row: BetRow): Partial<Pick<Bet, 'status' | 'settlement'>> {
  const { result, settledAt, marketProfit, commission } = row;
  if (!result || !settledAt || marketProfit === null || commission === null || row.matched === 0n) return {};
  const winners = winnerIndexes(row.runners, result);
  const profit = profitFrom(row.runners, positionOfOne(row), result);
  return {
    status: 'void' in result ? 'void' : profit < 0n ? 'lost' : 'won',
    settlement: {
      settledAt: settledAt.toISOString(),
      profit: amountToNumber(profit),
      deadHeat: winners.length > 1 && winners.includes(row.runnerIndex),
      result,
      ...(row.revision > 0 && { resettled: true }),
      market: {
        profit: amountToNumber(marketProfit),
        commission: amountToNumber(commission),
        net: amountToNumber(subtract(marketProfit, commission)),
      },
    },
  };
}

export function toBet(row: BetRow): Bet {
  const { gameId, sportId, matchName, credit, marketId, marketName, kind } = row;
  const runner = kind === 'fancy' ? FANCY_SIDES[row.side] : row.runners[row.runnerIndex];
  if (!runner) throw new Error(`Order ${row.id} is on a runner that its market lacks`);
  return {
    ...toReceipt(row),
    gameId,
    sportId,
    matchName,
    credit,
    marketId,
    kind,
    marketName,
    ...(row.type && { marketType: row.type }),
    ...(row.params && { marketParams: row.params }),
    selectionId: runner.selectionId,
    selectionName: runner.name,
    ...(runner.role && { selectionRole: runner.role }),
    type: row.side,
    odds: (kind === 'match_odds' ? priceToOdds : rateToOdds)(row.price),
    stake: amountToNumber(row.stake),
    ...(row.isCashOut && { isCashOut: true }),
    placedAt: row.placedAt.toISOString(),
    settlement: null,
    ...outcomeOf(row),
  };
}
