import { isPriceKey } from './price-store';
import type { Realtime } from './realtime';

export const OFF_SCREEN_THROTTLE_MS = 5000;
export const PRESS_HOLD_MS = 250;

/** Randomised, or a whole page of markets would catch up in the same frame. */
const offScreenWaitMs = (): number => OFF_SCREEN_THROTTLE_MS * (1 - Math.random() / 4);

interface PricePace {
  readonly prices: Realtime['prices'];
  setOnScreen(isOnScreen: boolean): void;
  /** Keeps prices still for a moment, so that the page answers a press first. */
  holdForPress(): void;
}

/** The store as one part of a page hears it: off screen, prices come late. A status, a score or going stale never does. */
export function createPricePace({ read, subscribe }: Realtime['prices']): PricePace {
  const untold = new Set<() => void>();
  let isOnScreen = true;
  let heldUntil = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function catchUp(): void {
    clearTimeout(timer);
    timer = undefined;
    const listeners = [...untold];
    untold.clear();
    for (const listener of listeners) listener();
  }

  function subscribeToPrice(key: string, listener: () => void): () => void {
    const stop = subscribe(key, () => {
      const waitMs = isOnScreen ? heldUntil - performance.now() : offScreenWaitMs();
      if (waitMs <= 0) return listener();
      untold.add(listener);
      timer ??= setTimeout(catchUp, waitMs);
    });
    return () => {
      untold.delete(listener);
      stop();
    };
  }

  return {
    prices: {
      read,
      subscribe: (key, listener) => (isPriceKey(key) ? subscribeToPrice : subscribe)(key, listener),
    },
    holdForPress: () => void (heldUntil = performance.now() + PRESS_HOLD_MS),
    setOnScreen(now) {
      isOnScreen = now;
      if (now) catchUp();
    },
  };
}
