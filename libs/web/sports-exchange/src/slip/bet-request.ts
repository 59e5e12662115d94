import type { BetRequest } from '@pavilion/bet-slip';
import type { BetReceipt } from '@pavilion/contract/betting';
import { amountToNumber } from '@pavilion/money';
import { priceToOdds, rateToNumber } from '@pavilion/odds';
import { placeBookmakerBet, placeFancyBet, placeMatchOddsBet } from '../api/commands';
import type { EntrySummary } from './slip-summary';

/** Null while the entry is blocked. */
export function requestFor({ entry, terms, market, blocked }: EntrySummary): BetRequest<BetReceipt> | null {
  if (!terms || blocked) return null;
  const delayMs = market.betDelayMs;
  const bet = { marketId: market.marketId, type: terms.side, stake: amountToNumber(terms.stake) };
  const selectionId = entry.selection.runner?.selectionId ?? 0;
  if ('line' in terms) {
    const body = { ...bet, line: terms.line, rate: rateToNumber(terms.rate) };
    return { path: '/bet/fancy/odds', delayMs, send: (options) => placeFancyBet({ body }, options) };
  }
  if ('rate' in terms) {
    const body = { ...bet, selectionId, rate: rateToNumber(terms.rate) };
    return { path: '/bet/bookmaker/odds', delayMs, send: (options) => placeBookmakerBet({ body }, options) };
  }
  const body = { ...bet, selectionId, odds: priceToOdds(terms.price), ...(entry.keep && { keep: true }) };
  return { path: '/bet/match/odds', delayMs, send: (options) => placeMatchOddsBet({ body }, options) };
}
