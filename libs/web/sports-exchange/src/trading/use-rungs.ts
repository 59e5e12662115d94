import type { ListedBet } from '@pavilion/bet-slip';
import type { MarketDepth } from '@pavilion/contract/betting';
import { PRICE_DEPTH, type PriceLevel, type Runner, type RunnerPrices } from '@pavilion/contract/matches';
import { amountToNumber } from '@pavilion/money';
import { LADDER, nearestPrice, priceAt, priceToOdds, type Side, tickOf } from '@pavilion/odds';
import { useRunnerPrices } from '@pavilion/realtime';
import { useAppDispatch } from '@pavilion/session';
import { useTranslation } from 'react-i18next';
import { isResting, useOrders } from '../api/bets';
import { cancelBet } from '../api/commands';
import { useHolding } from '../api/position';
import { tellCancelled } from '../bets/tell-cancelled';
import type { Selection } from '../prices/selection';
import { usePickForSlip } from '../slip/use-slip';
import { type HedgeAt, hedgeAt } from './hedge-at';

export const COLUMNS = ['orders', 'back', 'odds', 'lay', 'traded', 'profit'] as const;
export type Column = (typeof COLUMNS)[number];

export type LadderRunner = Omit<Selection, 'side'> & { runner: Runner };

export interface Rung extends Record<Side | 'traded', number> {
  odds: number;
  /** Of the most traded at any price, from 0 to 1. */
  tradedShare: number;
  isLastTraded: boolean;
  orders: ListedBet[];
  hedge: HedgeAt | null;
}

interface Rungs {
  /** Row 0 is the highest price. */
  rungAt(row: number): Rung;
  /** The row of the best price on offer. */
  middle: number;
  press(row: number, column: Column): void;
}

const EVENS = 2;
const flip = (rowOrTick: number): number => LADDER.length - 1 - rowOrTick;
const sizeAt = (levels: PriceLevel[], odds: number): number =>
  levels.find(({ price }) => price === odds)?.size ?? 0;

/** The prices of the deltas, which are newer, and beyond them those of the depth. */
function levelsOf(side: Side, pushed: RunnerPrices, depth: MarketDepth): PriceLevel[] {
  const worst = pushed[side][PRICE_DEPTH - 1]?.price;
  if (worst === undefined) return pushed[side];
  const deeper = depth.runners.find(({ selectionId }) => selectionId === pushed.selectionId)?.[side] ?? [];
  const beyond = deeper.filter(({ price }) => (side === 'back' ? price < worst : price > worst));
  return [...pushed[side], ...beyond];
}

/** All that a ladder shows of one runner, and what a press on it does. */
export function useRungs(selection: LadderRunner, depth: MarketDepth): Rungs {
  const { market, runner } = selection;
  const pushed = useRunnerPrices(market.marketId, runner);
  const orders = useOrders(market.marketId).filter(({ selectionId }) => selectionId === runner.selectionId);
  const position = useHolding(market)?.runners;
  const onPick = usePickForSlip();
  const dispatch = useAppDispatch();
  const { t } = useTranslation('sports-exchange');

  const [back, lay] = [levelsOf('back', pushed, depth), levelsOf('lay', pushed, depth)];
  const { traded = [], lastPrice } =
    depth.runners.find(({ selectionId }) => selectionId === runner.selectionId) ?? {};
  const mostTraded = Math.max(1, ...traded.map(({ size }) => size));

  function rungAt(row: number): Rung {
    const price = priceAt(flip(row));
    const odds = priceToOdds(price);
    return {
      odds,
      back: sizeAt(back, odds),
      lay: sizeAt(lay, odds),
      traded: sizeAt(traded, odds),
      tradedShare: sizeAt(traded, odds) / mostTraded,
      isLastTraded: odds === lastPrice,
      orders: orders.filter((order) => order.odds === odds),
      hedge: position ? hedgeAt(position, market.runners.indexOf(runner), price) : null,
    };
  }

  function press(row: number, column: Column): void {
    const { odds, orders: own, hedge } = rungAt(row);
    if (column === 'back' || column === 'lay') onPick({ ...selection, side: column, odds });
    if (column === 'profit' && hedge)
      onPick({ ...selection, side: hedge.side, odds, stake: amountToNumber(hedge.stake) });
    if (column !== 'orders') return;
    for (const bet of own.filter(isResting)) {
      const { betId } = bet;
      void dispatch(cancelBet({ body: { betId } }, { subject: betId })).then(
        (outcome) => outcome?.step === 'done' && tellCancelled(t, bet, outcome.data),
      );
    }
  }

  const best = back[0]?.price ?? lay[0]?.price ?? lastPrice ?? EVENS;
  return { rungAt, middle: flip(tickOf(nearestPrice(best)) ?? 0), press };
}
