import { type MarketResult, sportWithId } from '@pavilion/contract/matches';
import type { SettledWager, WalletOwner } from '@pavilion/ledger';
import { type Amount, maxAmount, minAmount, negate, ZERO } from '@pavilion/money';
import { commissionOn, holdFor, type Position } from '@pavilion/odds';
import { marketReference, type MarketRow } from '../markets/market-row';
import { outcomesIn, profitFrom } from '../positions/position';
import { productOf } from './entries';

export interface Stakeholder {
  readonly wallet: WalletOwner;
  readonly position: Position;
  readonly staked: Amount;
  readonly commissionBps: number;
}

/** One player's outcome in a market. Only matched bets count. */
export function toWager(
  market: MarketRow,
  result: MarketResult,
  { wallet, position, staked, commissionBps }: Stakeholder,
  settledAt: Date,
): SettledWager {
  const { playerId, brandId, currency, moneyMode } = wallet;
  const isExchange = market.kind === 'match_odds';
  const isVoid = 'void' in result;
  const outcomes = outcomesIn(market.kind, position);
  const risked = holdFor(outcomes);
  const profit = profitFrom(market.runners, position, result);
  // On the exchange two players can bet against each other at 1.01, so only what changed hands counts there.
  const qualifying = isExchange ? minAmount(risked, maxAmount(profit, negate(profit))) : risked;
  return {
    playerId,
    brandId,
    currency,
    moneyMode,
    product: productOf(market.kind),
    game: sportWithId(market.sportId) ?? `sport ${market.sportId}`,
    reference: marketReference(market.id),
    revision: market.revision,
    staked,
    risked,
    qualifying: isVoid ? ZERO : qualifying,
    oddsHundredths: risked === 0n ? null : 100n + (100n * outcomes.reduce(maxAmount, ZERO)) / risked,
    result: profit,
    commission: isExchange ? commissionOn(profit, commissionBps) : ZERO,
    isVoid,
    settledAt,
  };
}
