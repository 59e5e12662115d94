import type { RateLimit, RateLimiter } from './rate-limiter';

/**
 * Limits on tries at a subject, such as an account's password, by callers who are not signed in. Thousands can share
 * an address, so a busy one is not shut: each subject gets fewer tries from it.
 */
export interface TryLimits {
  readonly name: string;
  /** At one subject from one address, and apart from that from the subject's own browsers. */
  readonly subjectFromAddress: RateLimit;
  /** At all subjects from one address, after which it is busy. */
  readonly busyAfter: RateLimit;
  /** What `subjectFromAddress` falls to while the address is busy. */
  readonly maxWhenBusy: number;
  /** At all subjects from one address. */
  readonly address: RateLimit;
  /** At one subject from all addresses. Keep it above `subjectFromAddress`, so that one stranger cannot use it up. */
  readonly subject: RateLimit;
}

export interface Try {
  readonly subject: string;
  readonly network: string;
  /** Its tries are counted apart, so that nobody else can use them up. */
  readonly isOwnBrowser?: boolean;
  /** The subject has been proved from this address, which lifts the `address` and `subject` limits. */
  readonly isKnownNetwork?: boolean;
}

/** Gives a try back. With `subjectOnly` it still counts against its address, which bounds tries that keep failing. */
type Refund = (options?: { subjectOnly: boolean }) => Promise<void>;

/**
 * Counts a try against all of its limits, or against none and throws RATE_LIMITED. Where only failures count, call
 * the result after a success: spending first is what counts parallel tries too.
 */
export async function spendTry(
  rateLimiter: RateLimiter,
  limits: TryLimits,
  { subject, network, isOwnBrowser, isKnownNetwork }: Try,
): Promise<Refund> {
  const spent: string[] = [];
  async function spend(counter: string, limit: RateLimit): Promise<void> {
    const key = `${limits.name}:${counter}`;
    await rateLimiter.hit(key, limit);
    spent.push(key);
  }
  const refund: Refund = async (options) => {
    const kept = options?.subjectOnly ? `${limits.name}:address:${network}` : undefined;
    for (const key of spent.splice(0)) if (key !== kept) await rateLimiter.refund(key);
  };

  if (isOwnBrowser) {
    await spend(`own:${subject}`, limits.subjectFromAddress);
    return refund;
  }
  const max = await spend(`busy:${network}`, limits.busyAfter).then(
    () => limits.subjectFromAddress.max,
    () => limits.maxWhenBusy,
  );
  try {
    await spend(`pair:${network}:${subject}`, { ...limits.subjectFromAddress, max });
    if (!isKnownNetwork) {
      await spend(`address:${network}`, limits.address);
      await spend(`subject:${subject}`, limits.subject);
    }
  } catch (refusal) {
    await refund();
    throw refusal;
  }
  return refund;
}

/** For a limit on failures. The try is spent first and given back after a success, so parallel ones are counted too. */
export async function limitFailures<Result>(
  rateLimiter: RateLimiter,
  key: string,
  limit: RateLimit,
  attempt: () => Promise<Result>,
): Promise<Result> {
  await rateLimiter.hit(key, limit);
  const result = await attempt();
  await rateLimiter.refund(key);
  return result;
}
