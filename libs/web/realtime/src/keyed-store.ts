import { createListeners } from './events';

export const THROTTLE_MS = 100;
/** The longest of each wait for a busy main thread. */
const MAX_BUSY_WAIT_MS = 200;

function whenIdle(action: () => void): void {
  if ('requestIdleCallback' in globalThis) requestIdleCallback(action, { timeout: MAX_BUSY_WAIT_MS });
  else action();
}

export interface KeyedStore {
  read(key: string): unknown;
  subscribe(key: string, listener: () => void): () => void;
  /** Readers see it at the next publish. `undefined` removes the key. */
  write(key: string, value: unknown): void;
  /** At once if nothing was published lately, else when the throttle next opens. `urgent` never waits. */
  publish(urgent?: boolean): void;
}

/** Tells only the readers of a key that changed, and keeps a value's identity until its content changes. */
export function createKeyedStore(): KeyedStore {
  const published = new Map<string, unknown>();
  const waiting = new Map<string, unknown>();
  const listeners = createListeners();
  let throttled = false;

  function flush(): void {
    const changed = [...waiting].filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(published.get(key)),
    );
    waiting.clear();
    for (const [key, value] of changed) {
      if (value === undefined) published.delete(key);
      else published.set(key, value);
    }
    for (const [key] of changed) listeners.call(key);
  }

  function openThrottle(): void {
    throttled = waiting.size > 0;
    if (!throttled) return;
    const startedAt = performance.now();
    // A slow device rests for as long as a batch took to draw, rather than fall behind the socket or keep a tap waiting.
    whenIdle(() => {
      const busyMs = performance.now() - startedAt;
      const restMs = Math.max(THROTTLE_MS - busyMs, Math.min(busyMs, MAX_BUSY_WAIT_MS));
      setTimeout(() => whenIdle(openThrottle), restMs);
    });
    flush();
  }

  return {
    read: (key) => published.get(key),
    subscribe: listeners.add,
    write: (key, value) => void waiting.set(key, value),
    publish(urgent) {
      if (!throttled) openThrottle();
      else if (urgent) flush();
    },
  };
}
