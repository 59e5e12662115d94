import {
  add,
  type Amount,
  amount,
  maxAmount,
  minAmount,
  MINOR_PER_UNIT,
  roundToCent,
  subtract,
  ZERO,
} from '@pavilion/money';
import { backerProfitOf, liabilityOf, profitByRuns, profitByWinner } from '@pavilion/odds';
import { runningIndexes, selectionOf } from '../markets/market-row';
import { asFancy, type Stake, termsOf } from '../positions/position';
import type { Owner } from './live-orders';
import { type MarketDraft, unmatchedPart } from './market-draft';
import type { Order } from './order';

const UNIT = amount(MINOR_PER_UNIT);

/** How far apart a stake on these terms moves the outcomes in which it wins and those in which it loses. */
const swingOf = (bet: Stake, stake: Amount): Amount => add(stake, backerProfitOf(termsOf({ ...bet, stake })));

/** By how much the matched bets' worst outcome is better where this bet would lose than where it would win. */
function gapFor(draft: MarketDraft, owner: Owner, { runnerIndex, line, side }: Stake): Amount {
  const position = draft.positionOf(owner);
  const [ifYes, ifNo]: [Amount[], Amount[]] = [[], []];
  if (line === null) {
    const profits = profitByWinner(position);
    for (const index of runningIndexes(draft.row.runners))
      (index === runnerIndex ? ifYes : ifNo).push(profits[index] ?? ZERO);
  } else {
    for (const { from, to, profit } of profitByRuns(asFancy(position))) {
      if (to === null || to >= line) ifYes.push(profit);
      if (from < line) ifNo.push(profit);
    }
  }
  if (ifNo.length === 0) return ZERO;
  const [yes, no] = [ifYes.reduce(minAmount), ifNo.reduce(minAmount)];
  return side === 'back' ? subtract(no, yes) : subtract(yes, no);
}

/** A back trades at the best price on offer, however little it asks for, and then swings further. */
function atItsBest({ row, live }: MarketDraft, { pool }: Owner, bet: Stake): Stake {
  if (bet.kind !== 'match_odds' || bet.side === 'lay') return bet;
  const [best] = live.market(pool).available(selectionOf(row, bet.runnerIndex), 'back', 1);
  return best && best.price > bet.price ? { ...bet, price: best.price } : bet;
}

/**
 * The part of a bet's stake that brings its owner's matched bets towards level. Their unmatched hedges
 * have taken their share of that already, apart from the order that this bet `standsFor`.
 */
export function hedgeIn(draft: MarketDraft, owner: Owner, bet: Stake, standsFor?: Order): Amount {
  let gap: bigint = gapFor(draft, owner, bet);
  if (gap <= 0n) return ZERO;
  for (const order of draft.live.ownedBy(owner.playerId)) {
    if (order !== standsFor && order.hedge > order.matched)
      gap -= swingOf(unmatchedPart(order), subtract(minAmount(order.hedge, order.stake), order.matched));
  }
  return gap <= 0n
    ? ZERO
    : minAmount(bet.stake, roundToCent(gap * UNIT, swingOf(atItsBest(draft, owner, bet), UNIT)));
}

/** What a bet counts toward a stake limit: the liability of the part that is no hedge. */
export const stakedBy = (bet: Stake, hedge: Amount): Amount =>
  liabilityOf(termsOf({ ...bet, stake: maxAmount(ZERO, subtract(bet.stake, hedge)) }));

/** What an order stops counting when its unmatched part is cancelled. A hedge is the first part to be matched. */
export const stakedByRestOf = (order: Order): Amount =>
  stakedBy(unmatchedPart(order), maxAmount(ZERO, subtract(order.hedge, order.matched)));
