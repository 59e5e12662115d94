import { createMemoryRateLimiter, type RateLimiter } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import type { Clock } from '@pavilion/scheduling';
import { sha256 } from '@pavilion/vault';
import type { Redis } from 'ioredis';

/** Returns 0 if the try is allowed, and else when the window ends. The time is ours, so that a manual clock works. */
const HIT = `
  local now, max, length = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
  local window = redis.call('HMGET', KEYS[1], 'ends', 'tries')
  if not window[1] or tonumber(window[1]) <= now then
    redis.call('HSET', KEYS[1], 'ends', ARGV[4], 'tries', 1)
    redis.call('PEXPIRE', KEYS[1], length)
    return 0
  end
  if tonumber(window[2]) >= max then return tonumber(window[1]) end
  redis.call('HINCRBY', KEYS[1], 'tries', 1)
  return 0`;

const REFUND = `
  if tonumber(redis.call('HGET', KEYS[1], 'tries') or 0) > 0 then redis.call('HINCRBY', KEYS[1], 'tries', -1) end`;

/** Fixed windows that all nodes share. While Redis is away each node counts for itself. */
export function createSharedRateLimiter(redis: Redis, prefix: string, clock: Clock): RateLimiter {
  const local = createMemoryRateLimiter(clock);
  // Keys hold usernames and phone numbers, which Redis has no need to know.
  const nameOf = (key: string): string => `${prefix}:limit:${sha256(key)}`;

  return {
    async hit(key, limit) {
      const now = Math.floor(clock.now());
      const endsAt = await redis
        .eval(HIT, 1, nameOf(key), now, limit.max, limit.windowMs, now + limit.windowMs)
        .then(Number, () => null);
      if (endsAt === null) return local.hit(key, limit);
      if (endsAt > 0) throw new AppError('RATE_LIMITED', { seconds: Math.ceil((endsAt - now) / 1000) });
    },
    async refund(key) {
      await redis.eval(REFUND, 1, nameOf(key)).catch(() => local.refund(key));
    },
    async reset(key) {
      await Promise.all([local.reset(key), redis.del(nameOf(key)).catch(() => undefined)]);
    },
  };
}
