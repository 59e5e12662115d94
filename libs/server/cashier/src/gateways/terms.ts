import type { MethodTerms } from '@pavilion/contract/cashier';
import { amountFromNumber, amountFromWire, isWholeCents, wholeUnits } from '@pavilion/money';
import { leastPaymentFor, PAR, payoutFor, rateFromNumber } from '@pavilion/money/payments';
import { AppError } from '@pavilion/runtime';

const LIMITS = ['minDeposit', 'maxDeposit', 'minWithdrawal', 'maxWithdrawal'] as const;
/** Beyond this a JSON number would lose its cents. */
const MAX_GATEWAY_AMOUNT = wholeUnits(1e12);

export const OFF = { takesDeposits: false, paysWithdrawals: false };
export const isOn = (terms: Partial<MethodTerms>): boolean =>
  Boolean(terms.takesDeposits || terms.paysWithdrawals);

export const refuse = (field: string, cause: string): AppError =>
  new AppError('GATEWAY_SETTINGS_REFUSED', { field, cause });

/** A draft's currency can change. What was set in the old one must not be read as the new. */
export const currencyLapse = (setIn: string, now: string): string | null =>
  setIn === now
    ? null
    : `Its rate and limits were set in ${setIn}, and the brand is now in ${now}. Set them again.`;

export function requireWalletCurrency(seen: string | undefined, now: string): void {
  if (seen !== undefined && seen !== now)
    throw refuse('rate', `The brand's currency is now ${now}, not ${seen}. Close this and open it again.`);
}

/** The rate and the limits of any method, which pays in `currency`. */
export function checkFigures(terms: MethodTerms, currency: string): void {
  if (terms.rate === null && isOn(terms)) throw refuse('rate', `Give the rate: what 1 ${currency} is worth.`);
  const rate = terms.rate === null ? PAR : rateFromNumber(terms.rate);
  if (rate === null)
    throw refuse('rate', 'The rate must be above 0 and below 1,000,000, with 8 decimals at most.');
  for (const field of LIMITS) {
    const limit = amountFromNumber(terms[field]);
    if (limit === null || !isWholeCents(limit)) throw refuse(field, 'A limit has two decimals at most.');
    if (payoutFor(limit, rate) > MAX_GATEWAY_AMOUNT)
      throw refuse(field, `At this rate the limit is over a trillion ${currency}. Lower it.`);
  }
  const leastDeposit = leastPaymentFor(amountFromWire(terms.minDeposit), rate);
  if (leastDeposit > payoutFor(amountFromWire(terms.maxDeposit), rate))
    throw refuse('maxDeposit', 'The largest deposit must be above the smallest.');
  if (terms.minWithdrawal > terms.maxWithdrawal)
    throw refuse('maxWithdrawal', 'The largest withdrawal must be above the smallest.');
  if (terms.paysWithdrawals && payoutFor(amountFromWire(terms.minWithdrawal), rate) === 0n)
    throw refuse(
      'minWithdrawal',
      `At this rate the smallest withdrawal pays under 0.01 ${currency}. Raise it.`,
    );
}
