import type { OwnFormat, PayoutDetails } from '@pavilion/contract/cashier';
import { isIban } from '@pavilion/money/payments';
import anyAscii from 'any-ascii';
import type { RequestRow } from '../tables';

export interface Payee {
  readonly name?: string;
  readonly iban?: string;
  readonly bic?: string;
}

/** Who a withdrawal's details say is paid. Of an own method's fields, the first of each kind counts. */
export function payeeOf({ own_method }: RequestRow, details: PayoutDetails): Payee {
  if (!own_method) {
    const { accountName, cardName, accountNumber = '' } = details;
    return { name: accountName ?? cardName, iban: isIban(accountNumber) ? accountNumber : undefined };
  }
  const given = (format: OwnFormat): string | undefined =>
    own_method.fields.map((field) => field.format === format && details[field.id]).find(Boolean) || undefined;
  return { name: given('name'), iban: given('iban'), bic: given('bic') };
}

/** In Latin letters, since `ø`, `ł` and `ß` have no accent to take off. */
const wordsOf = (name: string): string[] =>
  anyAscii(name.normalize('NFKC'))
    .toLowerCase()
    .replace(/['`]/g, '')
    .match(/[a-z\d]+/g) ?? [];

/** Case, accents, punctuation and the order of words are no difference. */
export function isSameName(one: string, other: string): boolean {
  const [ones, others] = [wordsOf(one), wordsOf(other)];
  return ones.join('') === others.join('') || ones.sort().join(' ') === others.sort().join(' ');
}
