import type { PlayerPushes } from '@pavilion/contract';

/** Every push on the player's socket, and these. */
export interface RealtimeEvents extends PlayerPushes {
  /** The player's socket connected, for the first time or again. What was fetched before may have changed unseen. */
  player_connected: { isAgain: boolean };
  /** The wallet changed. Providers that send no `bets_changed` give no other sign that a bet did. */
  balance_changed: null;
  /** A toast arrived for the player. */
  notified: null;
  matches_changed: null;
  brand_changed: null;
}

export type RealtimeEvent = keyof RealtimeEvents;
export type Emit = <Event extends RealtimeEvent>(event: Event, payload: RealtimeEvents[Event]) => void;

export interface Listeners<Payload> {
  add(key: string, listener: (payload: Payload) => void): () => void;
  call(key: string, payload: Payload): void;
}

export function createListeners<Payload = void>(): Listeners<Payload> {
  const byKey = new Map<string, Set<(payload: Payload) => void>>();
  return {
    add(key, listener) {
      const listeners = byKey.get(key) ?? new Set();
      byKey.set(key, listeners.add(listener));
      return () => {
        if (listeners.delete(listener) && listeners.size === 0) byKey.delete(key);
      };
    },
    call: (key, payload) => byKey.get(key)?.forEach((listener) => listener(payload)),
  };
}
