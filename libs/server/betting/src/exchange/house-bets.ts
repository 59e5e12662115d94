import { type Amount, amountToNumber } from '@pavilion/money';
import { isFancyOfferWorse, isRateWorse, oppositeSide, rateToNumber } from '@pavilion/odds';
import type { Pool } from '@pavilion/push';
import { AppError } from '@pavilion/runtime';
import { houseCapOf } from '../markets/limits';
import type { MarketRow } from '../markets/market-row';
import { roomFor } from '../positions/house-room';
import type { Stake } from '../positions/position';
import type { MarketDraft } from './market-draft';
import { HOUSE } from './order';

type Quoted = Pick<Stake, 'price' | 'line'>;

/** The house's present terms for a player's side of a runner or a fancy market. */
export function quotedTo(
  { quote }: MarketRow,
  { runnerIndex, side }: Pick<Stake, 'runnerIndex' | 'side'>,
): Quoted | null {
  if (!quote) return null;
  if ('runners' in quote) {
    const rate = quote.runners[runnerIndex]?.[side];
    return rate ? { price: rate, line: null } : null;
  }
  const { rate, line } = side === 'back' ? quote.yes : quote.no;
  return { price: rate, line };
}

/** The most that the house can take of a player's bet and stay within its cap. */
export function mostTaken(
  draft: MarketDraft,
  pool: Pool,
  bet: Omit<Stake, 'stake'>,
  usualCap: Amount,
): Amount {
  const position = draft.positionOf({ playerId: HOUSE, pool });
  return roomFor({ ...bet, side: oppositeSide(bet.side) }, position, houseCapOf(draft.row, usualCap));
}

function changeRefusal(seen: Stake, now: Quoted): AppError | null {
  const rate = rateToNumber(now.price);
  if (seen.line === null || now.line === null)
    return isRateWorse(seen.side, seen.price, now.price) ? new AppError('RATE_CHANGED', { rate }) : null;
  const isWorse = isFancyOfferWorse(
    seen.side,
    { line: seen.line, rate: seen.price },
    { line: now.line, rate: now.price },
  );
  return isWorse ? new AppError('LINE_CHANGED', { line: now.line, rate }) : null;
}

/** The bet as the house would take it now: at the present quote, if that is no worse than the one that the player saw. */
export function asQuoted(draft: MarketDraft, pool: Pool, seen: Stake, usualCap: Amount): Stake | AppError {
  const quoted = quotedTo(draft.row, seen);
  if (!quoted) return new AppError('NO_QUOTE');
  const refusal = changeRefusal(seen, quoted);
  if (refusal) return refusal;
  const { kind, runnerIndex, side, stake } = seen;
  const bet = { kind, runnerIndex, side, stake, ...quoted };
  const max = mostTaken(draft, pool, bet, usualCap);
  return stake > max ? new AppError('HOUSE_LIMIT_REACHED', { max: amountToNumber(max) }) : bet;
}
