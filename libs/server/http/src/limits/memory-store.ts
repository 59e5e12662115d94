import type { Clock } from '@pavilion/scheduling';
import RateLimiterMemory from 'rate-limiter-flexible/lib/RateLimiterMemory.js';
import RateLimiterRes from 'rate-limiter-flexible/lib/RateLimiterRes.js';

const MAX_KEYS = 200_000;

/** Each call brings its own limit, so the stores' defaults are never what counts. */
export const STORE_DEFAULTS = { points: 1, duration: 1 };

/** The library's store has no bound and reads the machine's clock. This one drops its oldest key, and follows ours. */
export class MemoryStore extends RateLimiterMemory {
  private readonly ends = new Map<string, number>();

  constructor(private readonly clock: Clock) {
    super(STORE_DEFAULTS);
  }

  override async penalty(
    key: string,
    tries: number,
    window: { customDuration: number },
  ): Promise<RateLimiterRes> {
    const now = this.clock.now();
    let endsAt = this.ends.get(key) ?? now;
    if (endsAt <= now) {
      this.forget(key);
      if (this.ends.size >= MAX_KEYS) this.forget(this.ends.keys().next().value as string);
      this.ends.set(key, (endsAt = now + window.customDuration * 1000));
    }
    const { consumedPoints } = await super.penalty(key, tries, window);
    return new RateLimiterRes(0, endsAt - now, consumedPoints);
  }

  private forget(key: string): void {
    this.ends.delete(key);
    void this.delete(key);
  }
}
