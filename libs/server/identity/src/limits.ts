import type { RateLimit, TryLimits } from '@pavilion/http';
import type { Platform } from '@pavilion/ports';

export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

const per = (max: number, minutes: number): RateLimit => ({ max, windowMs: minutes * MINUTE_MS });

export const LIMITS = {
  failedProofsInSession: per(10, 15),
  codesToNumberDaily: per(20, 24 * 60),
  /** These cost nothing, and a mobile network or a test script brings hundreds from one address. */
  freeCallsFromAddress: per(2000, 10),
  downloads: per(10, 15),
};

export const FAILED_LOGINS: TryLimits = {
  name: 'login',
  subjectFromAddress: per(10, 15),
  busyAfter: per(200, 15),
  maxWhenBusy: 3,
  address: per(2000, 15),
  subject: per(50, 15),
};

/** The operator pays for each. */
export const TEXTED_CODES: TryLimits = {
  name: 'code',
  subjectFromAddress: per(4, 15),
  busyAfter: per(60, 60),
  maxWhenBusy: 1,
  address: per(300, 60),
  subject: per(10, 15),
};

export const TERMINAL_CODES: TryLimits = {
  ...TEXTED_CODES,
  busyAfter: LIMITS.freeCallsFromAddress,
  address: LIMITS.freeCallsFromAddress,
};

export type Counter = readonly [limit: keyof typeof LIMITS, ...subject: (string | number)[]];

export interface Limits {
  /** Counts a try, or throws RATE_LIMITED. */
  spend(counter: Counter): Promise<void>;
  /** For limits on failures. Tries are spent first and given back after, so that parallel ones are counted too. */
  refund(counter: Counter): Promise<void>;
}

export const createLimits = ({ rateLimiter }: Platform): Limits => ({
  spend: (counter) => rateLimiter.hit(counter.join(':'), LIMITS[counter[0]]),
  refund: (counter) => rateLimiter.refund(counter.join(':')),
});
