import { MINUTE_MS } from '@pavilion/contract';
import { AppError } from '@pavilion/runtime';
import type { Clock } from '@pavilion/scheduling';
import { sha256 } from '@pavilion/vault';
import type { Redis } from 'ioredis';
import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import RateLimiterRedis from 'rate-limiter-flexible/lib/RateLimiterRedis.js';
import { MemoryStore, STORE_DEFAULTS } from './memory-store';

export interface RateLimit {
  readonly max: number;
  /** Whole seconds. */
  readonly windowMs: number;
}

export const perMinutes = (max: number, minutes: number): RateLimit => ({
  max,
  windowMs: minutes * MINUTE_MS,
});

export interface RateLimiter {
  /** Counts one try, and throws RATE_LIMITED if the window's tries are used up. */
  hit(key: string, limit: RateLimit): Promise<void>;
  /** Gives one try back, for limits that count only failures. */
  refund(key: string): Promise<void>;
}

function limiterOn(store: RateLimiterAbstract, nameOf = (key: string) => key): RateLimiter {
  async function refund(key: string): Promise<void> {
    const { consumedPoints } = await store.reward(nameOf(key));
    // Its window had ended, and the next must not begin in credit.
    if (consumedPoints < 0) await store.delete(nameOf(key));
  }
  return {
    refund,
    async hit(key, { max, windowMs }) {
      // Not `consume`, whose limit is fixed: a busy address lowers a limit within its window.
      const count = await store.penalty(nameOf(key), 1, { customDuration: windowMs / 1000 });
      if (count.consumedPoints <= max) return;
      await refund(key);
      throw new AppError('RATE_LIMITED', { seconds: Math.ceil(count.msBeforeNext / 1000) });
    },
  };
}

export const createMemoryRateLimiter = (clock: Clock): RateLimiter => limiterOn(new MemoryStore(clock));

/** Counts that all nodes share. While Redis is away each node counts for itself. */
export function createSharedRateLimiter(storeClient: Redis, prefix: string, clock: Clock): RateLimiter {
  const options = { storeClient, keyPrefix: `${prefix}:tries`, insuranceLimiter: new MemoryStore(clock) };
  // Keys hold usernames and phone numbers, which Redis has no need to know.
  return limiterOn(new RateLimiterRedis({ ...STORE_DEFAULTS, ...options }), sha256);
}
