import { AppError } from '@pavilion/runtime';
import type { Clock } from '@pavilion/scheduling';

export interface RateLimit {
  readonly max: number;
  readonly windowMs: number;
}

export interface RateLimiter {
  /** Counts one try, and throws RATE_LIMITED if the window's tries are used up. */
  hit(key: string, limit: RateLimit): Promise<void>;
  /** Gives one try back, for limits that count only failures. */
  refund(key: string): Promise<void>;
  reset(key: string): Promise<void>;
}

const MAX_KEYS = 200_000;

/** Fixed windows, in this process's memory. When it is full the oldest window is forgotten. */
export function createMemoryRateLimiter(clock: Clock): RateLimiter {
  const windows = new Map<string, { tries: number; endsAt: number }>();
  return {
    async hit(key, { max, windowMs }) {
      let window = windows.get(key);
      if (!window || window.endsAt <= clock.now()) {
        windows.delete(key);
        const [oldest] = windows.keys();
        if (windows.size >= MAX_KEYS && oldest !== undefined) windows.delete(oldest);
        windows.set(key, (window = { tries: 0, endsAt: clock.now() + windowMs }));
      }
      if (window.tries >= max) {
        throw new AppError('RATE_LIMITED', { seconds: Math.ceil((window.endsAt - clock.now()) / 1000) });
      }
      window.tries += 1;
    },
    async refund(key) {
      const window = windows.get(key);
      if (window && window.tries > 0) window.tries -= 1;
    },
    async reset(key) {
      windows.delete(key);
    },
  };
}
