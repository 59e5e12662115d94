import { isFrozen, isWaiting } from '@pavilion/bet-slip';
import { eventKeyOf, type SportsbookOffers } from '@pavilion/contract/sportsbook';
import type { BookEntry, Choice } from './choices';

/** A choice on the slip, as the book prices it now. */
export interface Line {
  readonly entry: BookEntry;
  readonly choice: Choice;
  /** The price now, or the last one known. */
  readonly odds: number;
  readonly trouble?: 'closed' | 'suspended';
  readonly delayMs: number;
  readonly isFrozen: boolean;
}

export interface Prices {
  /** Left out until they have been fetched. */
  readonly offers?: SportsbookOffers;
  /** By entry. Null for a builder that the book will not price now. */
  readonly builderOdds: Readonly<Record<string, number | null>>;
}

type Price = Pick<Line, 'trouble' | 'delayMs'> & { odds: number | null };

export function priceIn(
  { events }: Pick<SportsbookOffers, 'events'>,
  ids: Pick<Choice, 'marketKey' | 'selectionId'>,
): Price {
  const market = events
    .flatMap(({ markets }) => markets)
    .find(({ marketKey }) => marketKey === ids.marketKey);
  const selection = market?.selections.find(({ selectionId }) => selectionId === ids.selectionId);
  const trouble = !selection ? 'closed' : selection.odds === null ? 'suspended' : undefined;
  return { odds: selection?.odds ?? null, trouble, delayMs: market?.betDelayMs ?? 0 };
}

function priceOf({ id }: BookEntry, choice: Choice, { offers, builderOdds }: Prices): Price {
  if (!offers) return { odds: null, delayMs: 0 };
  if (!choice.parts) return priceIn(offers, choice);
  const parts = choice.parts.map((part) => priceIn(offers, part));
  const isClosed = parts.some(({ trouble }) => trouble === 'closed');
  const odds = builderOdds[id];
  return {
    odds: odds ?? null,
    trouble: isClosed ? 'closed' : odds === null ? 'suspended' : undefined,
    delayMs: Math.max(...parts.map(({ delayMs }) => delayMs)),
  };
}

/** In the order of choosing. A bet that may have been placed is shown as it was sent. */
export const linesOn = (entries: readonly BookEntry[], prices: Prices): Line[] =>
  [...entries].reverse().flatMap((entry): Line[] => {
    const { choice } = entry;
    if (!choice || !isWaiting(entry, entries)) return [];
    const { odds, trouble, delayMs } = priceOf(entry, choice, prices);
    return isFrozen(entry, entries)
      ? [{ entry, choice, odds: choice.odds, delayMs, isFrozen: true }]
      : [{ entry, choice, odds: odds ?? choice.odds, trouble, delayMs, isFrozen: false }];
  });

export const shareAnEvent = (lines: readonly Line[]): boolean =>
  new Set(lines.map(({ choice }) => eventKeyOf(choice.marketKey))).size < lines.length;
