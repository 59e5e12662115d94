import type { BankLayout } from '@pavilion/contract/cashier';
import type { Table } from '../layout/find-table';
import type { BankLine, Evidence } from './line';
import { addBalanceEvidence } from './running-balance';
import { narratesCredit } from './words';

const PAYOUT_TITLE = /^(?:outward|outgoing|payouts?|withdrawals?)\b/i;
const BY_USAGE = 'it has no minus, and debits in this file have one';
const BY_STAFF = 'staff said that this layout lists only money received';

const has = (line: BankLine, side: Evidence['side'], source?: Evidence['source']): boolean =>
  line.evidence.some((each) => each.side === side && (source ?? each.source) === each.source);

/** A report of payments that we made has a `Credit amount` too, which is the beneficiary's. */
function listsPayouts({ roles }: BankLayout, { headings, titles }: Table): boolean {
  if (roles.includes('debit') || roles.includes('balance')) return false;
  const names = (form: RegExp): boolean => headings.some((heading) => form.test(heading));
  const isTitledSo = titles.some(({ cells }) => PAYOUT_TITLE.test(cells.join(' ').trim()));
  return isTitledSo || (names(/^(?:bene|payee)/i) && !names(/remitter|payer|sender/i));
}

/** Adds the evidence that only the whole file gives, and withdraws what the whole file shows to mean nothing. */
export function weighFile(
  payments: readonly BankLine[],
  layout: BankLayout,
  opening: bigint | null,
  table: Table,
): void {
  addBalanceEvidence(payments, opening);
  const sound = payments.filter((line) => !line.problem && line.amount);
  const plain = sound.filter((line) => !line.isNegative);

  if (listsPayouts(layout, table))
    for (const line of payments) line.evidence = line.evidence.filter(({ source }) => source !== 'column');

  // A `Cr` beside a falling balance describes the balance, on every line.
  if (plain.some((line) => has(line, 'in', 'direction') && has(line, 'out', 'balance')))
    for (const line of payments)
      line.evidence = line.evidence.filter(({ side, source }) => side === 'out' || source !== 'direction');

  // Neither holds for a file in which a debit can go without a minus.
  const hasPlainDebit = plain.some((line) =>
    line.evidence.some(({ side, source }) => side === 'out' && source !== 'narration'),
  );
  const hasPlainDebitWord = plain.some((line) => has(line, 'out'));
  const usesPlus = sound.some((line) => has(line, 'in', 'figure'));
  // A card's statement gives the minus to what was paid in.
  const isInverted = sound.some(
    (line) => line.isNegative && !(line.failure ?? line.doubt) && line.texts.some(narratesCredit),
  );
  const negatives = usesPlus || isInverted ? [] : sound.filter((line) => line.isNegative);
  const caution = negatives.every((line) => line.failure ?? line.doubt)
    ? 'Only reversals have a minus in this file. See that it is not a list of payments out.'
    : undefined;
  for (const line of plain) {
    if (negatives.length > 0 && !hasPlainDebitWord)
      line.evidence.push({ side: 'in', source: 'usage', says: BY_USAGE, caution });
    if (layout.onlyMoneyIn && !hasPlainDebit)
      line.evidence.push({ side: 'in', source: 'staff', says: BY_STAFF });
  }
}
