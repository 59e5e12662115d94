import { useEffect, useRef } from 'react';

/** A figure that gave way this recently may still be the one that a press is aimed at. */
const REACTION_MS = 500;

/**
 * Gives the best quote that was just on show for this share, which the server then holds the cash out to.
 * A button that paused at each new figure could never be pressed in a fast market.
 */
export function useSeenQuote<Quote>(
  quote: Quote | null,
  percent: number,
  worthOf: (quote: Quote) => number | bigint,
): () => Quote | null {
  const replaced = useRef<{ quote: Quote; percent: number; at: number }[]>([]);
  const justReplaced = (): typeof replaced.current =>
    replaced.current.filter(({ at }) => Date.now() - at < REACTION_MS);
  useEffect(() => {
    if (!quote) return;
    return () => void (replaced.current = [...justReplaced(), { quote, percent, at: Date.now() }]);
  });
  return () =>
    quote &&
    justReplaced().reduce<Quote>(
      (best, seen) => (seen.percent === percent && worthOf(seen.quote) > worthOf(best) ? seen.quote : best),
      quote,
    );
}
