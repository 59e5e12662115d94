import type { MatchView } from '@pavilion/contract/matches';
import { createListeners, type Emit, type RealtimeEvent, type RealtimeEvents } from './events';
import { openPlayerSocket, type PlayerHandlers } from './player-socket';
import { type FetchMatches, openPolledPrices } from './polled-prices';
import { createPriceStore, type PriceSource, type PriceStore } from './price-store';
import { openPushedPrices } from './pushed-prices';
import type { Transport } from './transport';

/** A match stays subscribed this long after its last reader, so that going from a list to its page costs nothing. */
export const LINGER_MS = 2000;

interface RealtimeOptions {
  transport: Transport;
  /** Given, /bet/matches is polled in place of the prices namespace, which another provider lacks. */
  pollMatches?: FetchMatches;
  /** Polling gives way to the socket when this resolves, or when a poll fails. Left out, it never does. */
  pollUntil?: Promise<unknown>;
}

export interface Realtime {
  readonly transport: Transport;
  readonly prices: Pick<PriceStore, 'read' | 'subscribe'>;
  /** Opens the player's socket, and returns what closes it. */
  connectPlayer(token: string, handlers: PlayerHandlers): () => void;
  /** Guests have books of their own. With a guest's token the prices are theirs, and without one everybody else's. */
  setGuest(token: string | undefined): void;
  /** Keeps a match's prices and score current until the returned function is called. */
  watchMatch(gameId: number, view?: MatchView): () => void;
  on<Event extends RealtimeEvent>(
    event: Event,
    listener: (payload: RealtimeEvents[Event]) => void,
  ): () => void;
  close(): void;
}

/** Opens nothing until something is watched, listened to or connected. */
export function createRealtime({ transport, pollMatches, pollUntil }: RealtimeOptions): Realtime {
  const store = createPriceStore();
  const listeners = createListeners<unknown>();
  const emit: Emit = listeners.call;
  /** The view that each reader of a match wants. */
  const readers = new Map<number, MatchView[]>();
  const viewOf = (gameId: number): MatchView | undefined =>
    readers.get(gameId)?.includes('full') ? 'full' : readers.get(gameId)?.[0];
  let source: PriceSource | undefined;
  let closePlayer: (() => void) | undefined;

  let poll = pollMatches;
  let guestToken: string | undefined;

  const openSource = (): PriceSource =>
    (source ??= poll
      ? openPolledPrices(poll, store, emit, pollUntil && stopPolling)
      : openPushedPrices(transport, store, emit, guestToken));

  function stopPolling(): void {
    if (!poll) return;
    poll = undefined;
    reopenSource();
  }

  function reopenSource(): void {
    if (!source) return;
    source.close();
    const pushed = (source = openPushedPrices(transport, store, emit, guestToken));
    for (const gameId of readers.keys()) pushed.add(gameId, viewOf(gameId) ?? 'full');
    emit('matches_changed', null);
    emit('brand_changed', null);
  }
  void pollUntil?.then(stopPolling);

  function setReaders(gameId: number, views: MatchView[]): void {
    const before = viewOf(gameId);
    readers.set(gameId, views);
    const view = viewOf(gameId);
    if (view) return view === before ? undefined : source?.add(gameId, view);
    readers.delete(gameId);
    source?.remove(gameId);
    store.forget(gameId);
  }

  function release(gameId: number, view: MatchView): void {
    const views = readers.get(gameId) ?? [];
    const others = views.filter((_, index) => index !== views.indexOf(view));
    setReaders(gameId, others);
  }

  return {
    transport,
    prices: store,
    connectPlayer(token, handlers) {
      closePlayer?.();
      if (pollUntil) stopPolling();
      return (closePlayer = openPlayerSocket(transport, token, handlers, emit));
    },
    setGuest(token) {
      if (token === guestToken) return;
      guestToken = token;
      // A poll carries the token as any request does.
      if (poll) return;
      for (const gameId of readers.keys()) store.markStale(gameId);
      reopenSource();
    },
    watchMatch(gameId, view = 'full') {
      openSource();
      setReaders(gameId, [...(readers.get(gameId) ?? []), view]);
      return () => void setTimeout(() => release(gameId, view), LINGER_MS);
    },
    on(event, listener) {
      if (event === 'matches_changed' || event === 'brand_changed') openSource();
      return listeners.add(event, listener as (payload: unknown) => void);
    },
    close() {
      closePlayer?.();
      source?.close();
      closePlayer = source = undefined;
    },
  };
}
