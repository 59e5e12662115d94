import type { RateLimit, TryLimits } from '@pavilion/http';

export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

const per = (max: number, minutes: number): RateLimit => ({ max, windowMs: minutes * MINUTE_MS });

export const FAILED_PROOFS_IN_SESSION = per(10, 15);
export const CODES_TO_NUMBER_DAILY = per(20, 24 * 60);
/** These cost nothing, and a mobile network or a test script brings hundreds from one address. */
export const FREE_CALLS_FROM_ADDRESS = per(2000, 10);
export const DOWNLOADS = per(10, 15);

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
  busyAfter: FREE_CALLS_FROM_ADDRESS,
  address: FREE_CALLS_FROM_ADDRESS,
};
