import { type Amount, parseTypedAmount, type TypedAmount } from '@pavilion/money';
import {
  type AnyTerms,
  extraFancyHold,
  extraHold,
  type FancyTerms,
  rateFromNumber,
  withFancyMatched,
  withFancyUnmatched,
  withMatched,
  withUnmatched,
} from '@pavilion/odds';
import type { Holding } from '../api/position';
import type { Selection } from '../prices/selection';
import type { ExchangeEntry } from './entries';
import { parseTypedOdds, type TypedOdds } from './typed-odds';

export type BetTerms = AnyTerms | FancyTerms;

export interface TypedBet {
  /** Null for a bet against the house. */
  readonly odds: TypedOdds | null;
  readonly stake: TypedAmount;
  /** Null until every field can be read. */
  readonly terms: BetTerms | null;
}

type Written = Pick<ExchangeEntry, 'selection' | 'odds' | 'quote' | 'stake'>;

export function readBet({ selection: { side }, quote, ...typed }: Written, locale: string): TypedBet {
  const odds = quote ? null : parseTypedOdds(typed.odds);
  const stake = parseTypedAmount(typed.stake, locale);
  const rate = quote && rateFromNumber(quote.rate);
  const offer = odds?.ok ? { price: odds.price } : rate && { rate, ...(quote?.line && { line: quote.line }) };
  const terms = offer && stake.ok && stake.amount > 0n ? { side, stake: stake.amount, ...offer } : null;
  return { odds, stake, terms };
}

const indexOf = ({ market, runner }: Selection): number =>
  market.runners.findIndex(({ selectionId }) => selectionId === runner?.selectionId);

export function withBet(
  holding: Holding,
  selection: Selection,
  terms: BetTerms,
  isMatched: boolean,
): Holding {
  if ('line' in terms)
    return { ...holding, lines: (isMatched ? withFancyMatched : withFancyUnmatched)(holding.lines, terms) };
  const runners = (isMatched ? withMatched : withUnmatched)(holding.runners, indexOf(selection), terms);
  return { ...holding, runners };
}

/** What a bet adds to the exposure. A hedge adds nothing. */
export const neededFor = (holding: Holding, selection: Selection, terms: BetTerms): Amount =>
  'line' in terms
    ? extraFancyHold(holding.lines, terms)
    : extraHold(holding.runners, indexOf(selection), terms);

/** The holding, were these entries matched in full. Null when none of them can be read yet. */
export function whatIfMatched(
  holding: Holding | null,
  entries: readonly Written[],
  locale: string,
): Holding | null {
  let after = holding;
  for (const entry of entries) {
    const { terms } = readBet(entry, locale);
    if (after && terms) after = withBet(after, entry.selection, terms, true);
  }
  return after === holding ? null : after;
}
