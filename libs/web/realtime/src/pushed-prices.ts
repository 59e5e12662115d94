import { PRICES_NAMESPACE } from '@pavilion/contract';
import {
  type MarketDelta,
  type MarketsAdded,
  type Match,
  type MatchState,
  type MatchView,
  MAX_SUBSCRIBED_MATCHES,
} from '@pavilion/contract/matches';
import type { Emit } from './events';
import type { PriceSource, PriceStore } from './price-store';
import { ask, type Transport } from './transport';
import { onWaking } from './waking';

/** How long the prices that came with the page count as fresh while the first snapshot is on its way. */
const FIRST_SNAPSHOT_GRACE_MS = 3000;
const RESUBSCRIBE_MS = 2000;
/** Older ones are dropped, which shows as a gap and so costs one more snapshot. */
const MAX_EARLY_UPDATES = 500;

type Update = MarketDelta | MarketsAdded | MatchState;
const UPDATES = ['market_delta', 'markets_added', 'match_state'];

export function openPushedPrices(
  transport: Transport,
  store: PriceStore,
  emit: Emit,
  guestToken?: string,
): PriceSource {
  const watched = new Map<number, MatchView>();
  const eachWatched = (action: (gameId: number) => void): void => [...watched.keys()].forEach(action);
  const markAllStale = (): void => eachWatched(store.markStale);
  /** Matches that wait for a snapshot, with the updates that overtook it. */
  const awaited = new Map<number, Update[]>();
  const unasked = new Set<number>();
  let connected = false;
  let missedMessages = false;

  const channel = transport(
    { namespace: PRICES_NAMESPACE, gathers: true, ...(guestToken && { token: guestToken }) },
    {
      onConnect() {
        connected = true;
        eachWatched(sync);
        if (!missedMessages) return;
        emit('matches_changed', null);
        emit('brand_changed', null);
      },
      onDisconnect() {
        connected = false;
        missedMessages = true;
        markAllStale();
      },
      onMessage(event, payload) {
        if (UPDATES.includes(event)) take(payload as Update);
        else if (event === 'market_deltas') (payload as MarketDelta[]).forEach(take);
        else if (event === 'matches_changed' || event === 'brand_changed') emit(event, null);
      },
    },
  );
  const stopWatchingWakes = onWaking(() => eachWatched(resync), markAllStale);

  function take(update: Update): void {
    const early = awaited.get(update.gameId);
    if (early) {
      if (early.push(update) > MAX_EARLY_UPDATES) early.shift();
    } else if ('markets' in update) store.takeMarkets(update);
    else if (!('marketId' in update)) store.takeMatchState(update);
    else if (!store.takeDelta(update)) resync(update.gameId);
  }

  function resync(gameId: number): void {
    store.markStale(gameId);
    sync(gameId);
  }

  /** Everything asked for in one turn goes in one request. */
  function sync(gameId: number): void {
    awaited.set(gameId, []);
    if (unasked.size === 0) queueMicrotask(askForSnapshots);
    unasked.add(gameId);
  }

  function askForSnapshots(): void {
    for (const view of ['full', 'summary'] as const) {
      const gameIds = [...unasked].filter((gameId) => watched.get(gameId) === view);
      while (connected && gameIds.length > 0) void subscribe(gameIds.splice(0, MAX_SUBSCRIBED_MATCHES), view);
    }
    unasked.clear();
  }

  async function subscribe(gameIds: number[], view: MatchView): Promise<void> {
    const asked = gameIds.map((gameId) => [gameId, awaited.get(gameId) ?? []] as const);
    const reply = await ask<Match[]>(channel, 'subscribe', { gameIds, view });

    for (const [gameId, early] of asked) {
      // A later request, or none at all, now stands for this match.
      const superseded = (): boolean => awaited.get(gameId) !== early;
      if (superseded()) continue;
      const match = reply?.status === 'success' && reply.data.find((each) => each.gameId === gameId);
      if (match && connected) {
        awaited.delete(gameId);
        store.takeSnapshot(match);
        early.forEach(take);
      } else {
        store.markStale(gameId);
        setTimeout(() => superseded() || sync(gameId), RESUBSCRIBE_MS);
      }
    }
  }

  return {
    add(gameId, view) {
      watched.set(gameId, view);
      sync(gameId);
      if (missedMessages && !connected) store.markStale(gameId);
      else setTimeout(() => awaited.has(gameId) && store.markStale(gameId), FIRST_SNAPSHOT_GRACE_MS);
    },
    remove(gameId) {
      watched.delete(gameId);
      awaited.delete(gameId);
      if (connected) channel.send('unsubscribe', { gameIds: [gameId] });
    },
    close() {
      awaited.clear();
      watched.clear();
      stopWatchingWakes();
      channel.close();
    },
  };
}
