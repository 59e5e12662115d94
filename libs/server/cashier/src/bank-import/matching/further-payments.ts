import { DAY_MS } from '@pavilion/contract';
import { exactFromAmount } from '@pavilion/money/payments';
import type { Credit } from '../../requests/credits';
import type { BankLine } from '../lines/line';

const dayOf = (moment: Date): string => moment.toISOString().slice(0, 10);

/** Each day that a bank's date could mean. None if it is not understood. */
function readingsOf(date: string): number[] {
  const [, a, b, c] = /(\d{1,4})[-/. ](\d{1,2})[-/. ](\d{1,4})/.exec(date)?.map(Number) ?? [];
  if (a === undefined || b === undefined || c === undefined)
    return /[a-z]{3}/i.test(date) && /\d{4}/.test(date)
      ? [Date.parse(`${date} UTC`)].filter(Number.isFinite)
      : [];
  const year = c < 100 ? 2000 + c : c;
  const readings: [number, number, number][] =
    a > 31
      ? [[a, b, c]]
      : [
          [year, b, a],
          [year, a, b],
        ];
  return readings.flatMap(([y, month, day]) => (month <= 12 ? Date.UTC(y, month - 1, day) : []));
}

/** A day's grace for time zones and value dates. No payment is dated further ahead than that. */
function isDatedAfter({ date }: BankLine, moment: Date, now: Date): boolean {
  const readings = readingsOf(date).filter((day) => day <= now.getTime() + DAY_MS);
  return readings.length > 0 && readings.every((day) => day > moment.getTime() + DAY_MS);
}

/**
 * Players reuse a reference, as with a saved payee or a standing order. Each credit accounts for one line of its sum
 * that is not dated after it. Gives that line's explanation, or nothing for a line that no credit accounts for.
 */
export function creditedLines(
  credits: ReadonlyMap<number, readonly Credit[]>,
  now: Date,
): (line: BankLine, depositId: number) => string | undefined {
  const used = new Set<Credit>();
  return (line, depositId) => {
    const credit = credits
      .get(depositId)
      ?.find(
        (each) =>
          !used.has(each) &&
          exactFromAmount(each.gateway_amount) === line.amount &&
          !isDatedAfter(line, each.decided_at, now),
      );
    if (!credit) return undefined;
    used.add(credit);
    return `Deposit #${credit.id} credited this sum on ${dayOf(credit.decided_at)}. If this is another payment, open the deposit to credit it too.`;
  };
}
