import { randomUUID } from 'node:crypto';
import { ManualClock } from '@pavilion/scheduling';
import { Redis } from 'ioredis';
import { createMemoryRateLimiter, createSharedRateLimiter, type RateLimiter } from '../src';

const { TEST_REDIS_URL } = process.env;
const TWO_AN_HOUR = { max: 2, windowMs: 3_600_000 };
const clock = new ManualClock(Date.UTC(2030, 0));

async function allowedOf(tries: number, limiter: RateLimiter, limit = TWO_AN_HOUR, key = 'ann') {
  const outcomes = await Promise.allSettled(Array.from({ length: tries }, () => limiter.hit(key, limit)));
  return outcomes.filter(({ status }) => status === 'fulfilled').length;
}

function countsTries(create: () => RateLimiter) {
  it('counts parallel tries, and none that it refused', async () => {
    const limiter = create();
    expect(await allowedOf(5, limiter)).toBe(2);
    await limiter.refund('ann');
    expect(await allowedOf(5, limiter)).toBe(1);
    expect(await allowedOf(5, limiter, { ...TWO_AN_HOUR, max: 3 })).toBe(1);
  });

  it('gives no credit for a refund outside a window', async () => {
    const limiter = create();
    await limiter.refund('ann');
    expect(await allowedOf(5, limiter)).toBe(2);
  });
}

describe('in memory', () => {
  countsTries(() => createMemoryRateLimiter(clock));

  it("ends a window by the platform's clock, and says when", async () => {
    const limiter = createMemoryRateLimiter(clock);
    await allowedOf(2, limiter);
    await clock.jump(3_590_000);
    await expect(limiter.hit('ann', TWO_AN_HOUR)).rejects.toMatchObject({ params: { seconds: 10 } });
    await clock.jump(10_000);
    expect(await allowedOf(5, limiter)).toBe(2);
  });

  it('forgets the oldest count beyond 200,000', async () => {
    const limiter = createMemoryRateLimiter(clock);
    await allowedOf(2, limiter);
    const brief = { max: 1, windowMs: 1000 };
    for (let key = 1; key < 200_000; key += 1) await limiter.hit(String(key), brief);
    expect(await allowedOf(1, limiter)).toBe(0);
    await limiter.hit('one more', brief);
    expect(await allowedOf(1, limiter)).toBe(1);
  });
});

(TEST_REDIS_URL ? describe : describe.skip)('in Redis', () => {
  const clients: Redis[] = [];
  afterAll(() => clients.forEach((client) => client.disconnect()));
  function node(prefix = randomUUID()) {
    clients.push(new Redis(TEST_REDIS_URL!));
    return createSharedRateLimiter(clients.at(-1)!, prefix, clock);
  }

  countsTries(node);

  it('shares counts under hashed keys that expire, and counts alone while Redis is away', async () => {
    const prefix = randomUUID();
    const [one, other] = [node(prefix), node(prefix)];
    expect([await allowedOf(1, one), await allowedOf(5, other)]).toEqual([1, 1]);
    const redis = clients.at(-1)!;
    const keys = await redis.keys(`${prefix}:*`);
    expect(keys).toEqual([expect.stringMatching(/:tries:[\da-f]{64}$/)]);
    expect(await redis.ttl(keys[0]!)).toBeGreaterThan(3000);
    redis.disconnect();
    expect(await allowedOf(5, other)).toBe(2);
  });
});
