import type { BankLine } from './line';
import type { Side } from './words';

interface Step {
  readonly line: BankLine;
  readonly change: bigint;
}

function sideOf({ line: { amount, fee }, change }: Step): Side | undefined {
  if (!amount) return undefined;
  if (change === amount || (change > 0n && change === amount - fee)) return 'in';
  return change === -amount || change === -amount - fee ? 'out' : undefined;
}

/** Each line's change of balance, if the lines happened in this order. */
function stepsOf(lines: readonly BankLine[], opening: bigint | null): Step[] {
  const steps: Step[] = [];
  let before = opening;
  for (const line of lines) {
    const balance = line.problem ? null : line.balance;
    if (balance !== null && before !== null && !line.failure) steps.push({ line, change: balance - before });
    // A payment that has not gone through has no balance, and leaves it as it was.
    if (balance !== null || !(line.failure ?? line.doubt)) before = balance;
  }
  return steps;
}

/** Positive if the second is later. 0 where that would depend on whether the day or the month comes first. */
function compareDates(first: string, second: string): number {
  const [a = [], b = []] = [first, second].map((date) =>
    (date.match(/\d+|\p{L}+/gu) ?? []).slice(0, /^\d{4}/.test(date) ? 6 : 3),
  );
  const differences = a.flatMap((part, index) => (part === b[index] ? [] : Number(b[index]) - Number(part)));
  return (differences.length === 1 || /^\d{4}/.test(first) ? differences[0] : 0) || 0;
}

/**
 * Adds what the balance says of each line. A newest-first file read from the top turns equal credits into debits
 * and the other way round, so the order must first show itself: by fitting more lines, or by the dates.
 */
export function addBalanceEvidence(payments: readonly BankLine[], opening: bigint | null): void {
  const [down, up] = [stepsOf(payments, opening), stepsOf([...payments].reverse(), opening)];
  const fits = (steps: readonly Step[]): number => steps.filter(sideOf).length;
  const byDates = compareDates(payments[0]?.date ?? '', payments.at(-1)?.date ?? '');
  const lead = fits(down) - fits(up) || byDates;
  const steps = lead > 0 ? down : up;
  if (lead === 0 || lead * byDates < 0 || fits(steps) === 0 || fits(steps) * 2 < steps.length) return;

  for (const step of steps) {
    const side = sideOf(step);
    const says = `the balance ${side === 'in' ? 'rose' : 'fell'} by it`;
    if (side) step.line.evidence.push({ side, source: 'balance', says });
    else if (step.change === 0n) step.line.doubt ??= 'The balance did not change with it.';
  }
}
