import { perMinutes, type TryLimits } from '@pavilion/http';

export const FAILED_PROOFS_IN_SESSION = perMinutes(10, 15);
export const CODES_TO_NUMBER_DAILY = perMinutes(20, 24 * 60);
/** These cost nothing, and a mobile network or a test script brings hundreds from one address. */
export const FREE_CALLS_FROM_ADDRESS = perMinutes(2000, 10);
export const DOWNLOADS = perMinutes(10, 15);

export const FAILED_LOGINS: TryLimits = {
  name: 'login',
  subjectFromAddress: perMinutes(10, 15),
  busyAfter: perMinutes(200, 15),
  maxWhenBusy: 3,
  address: perMinutes(2000, 15),
  subject: perMinutes(50, 15),
};

/** The operator pays for each. */
export const TEXTED_CODES: TryLimits = {
  name: 'code',
  subjectFromAddress: perMinutes(4, 15),
  busyAfter: perMinutes(60, 60),
  maxWhenBusy: 1,
  address: perMinutes(300, 60),
  subject: perMinutes(10, 15),
};

export const TERMINAL_CODES: TryLimits = {
  ...TEXTED_CODES,
  busyAfter: FREE_CALLS_FROM_ADDRESS,
  address: FREE_CALLS_FROM_ADDRESS,
};
