import { asciiDigits } from '@pavilion/money';
import { nearestPrice, type Price, priceFromOdds } from '@pavilion/odds';

export type TypedOdds =
  | { ok: true; price: Price }
  | { ok: false; reason: 'empty' | 'not_a_number' }
  | { ok: false; reason: 'off_ladder'; nearest: Price };

function decimalOf(text: string): number {
  const [, numerator, denominator] = /^(\d+)\/(\d+)$/.exec(text) ?? [];
  if (numerator) return 1 + Number(numerator) / Number(denominator);
  // American odds have three digits or more, which tells -200 from a slip of the finger.
  const [, sign, digits] = /^([+\-−])([1-9]\d{2,})$/.exec(text) ?? [];
  if (digits) return 1 + (sign === '+' ? Number(digits) / 100 : 100 / Number(digits));
  return /^\d+[.,]?\d*$/.test(text) ? Number(text.replace(',', '.')) : NaN;
}

/** Reads `2.5`, `2,5`, `3/2` or `+150`. Odds between two prices are questioned, never moved. */
export function parseTypedOdds(input: string): TypedOdds {
  const text = asciiDigits(input).trim();
  if (text === '') return { ok: false, reason: 'empty' };
  const odds = decimalOf(text);
  if (!Number.isFinite(odds)) return { ok: false, reason: 'not_a_number' };
  const price = priceFromOdds(Number(odds.toFixed(9)));
  return price === null
    ? { ok: false, reason: 'off_ladder', nearest: nearestPrice(odds) }
    : { ok: true, price };
}
