import type { Emit } from './events';
import { completeMatch, type ListedMatch, type ProviderMatch } from './listed-match';
import type { PriceSource, PriceStore } from './price-store';
import { onWaking } from './waking';

export const POLL_INTERVAL_MS = 1000;
/** A request is never aborted, but prices that have waited this long for it are no longer current. */
export const POLL_PATIENCE_MS = 4000;

/** Must reject when the request fails. */
export type FetchMatches = () => Promise<ProviderMatch[]>;

const outlineOf = (matches: ListedMatch[]): string =>
  JSON.stringify(
    matches.map(({ gameId, phase, markets }) => [gameId, phase, markets.map(({ marketId }) => marketId)]),
  );

/** For a page that has no socket. It polls only while a match is on a visible page. */
export function openPolledPrices(
  fetchMatches: FetchMatches,
  store: PriceStore,
  emit: Emit,
  onFailure?: () => void,
): PriceSource {
  const watched = new Set<number>();
  let polling = false;
  let outline: string | undefined;

  const markAllStale = (): void => watched.forEach(store.markStale);

  function take(matches: ListedMatch[]): void {
    for (const gameId of watched) {
      const match = matches.find((each) => each.gameId === gameId);
      if (match) store.takeSnapshot(match);
      else store.markStale(gameId);
    }
    const before = outline;
    outline = outlineOf(matches);
    if (before !== outline) emit('matches_changed', null);
  }

  async function poll(): Promise<void> {
    if (polling) return;
    polling = true;
    while (watched.size > 0 && !document.hidden) {
      const patience = setTimeout(markAllStale, POLL_PATIENCE_MS);
      try {
        take((await fetchMatches()).map(completeMatch));
      } catch {
        markAllStale();
        onFailure?.();
      }
      clearTimeout(patience);
      await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL_MS));
    }
    polling = false;
  }

  const stopWatchingWakes = onWaking(() => {
    markAllStale();
    void poll();
  });

  return {
    add(gameId) {
      watched.add(gameId);
      void poll();
    },
    remove: (gameId) => void watched.delete(gameId),
    close() {
      watched.clear();
      stopWatchingWakes();
    },
  };
}
