import { LANGUAGES } from '@pavilion/contract';
import type { Amount } from '@pavilion/money';
import {
  type ExactSum,
  exactToAmount,
  exactToDecimal,
  type FieldFormats,
  parseTypedSum,
  type PaymentFormat,
  readFields,
  type TypedFields,
} from '@pavilion/money/payments';
import { AppError } from '@pavilion/runtime';

export const EXPECTED: Record<PaymentFormat, string> = {
  name: 'a name of up to 80 characters, with no card number in it',
  text: 'up to 80 characters, with no card number in them',
  iban: 'an IBAN with correct check digits',
  bic: 'a BIC of 8 or 11 letters and digits',
  email: 'an email address',
  upiReference: '12 digits for UPI or IMPS, 16 letters and digits for NEFT, or 22 for RTGS',
  walletReference: '8 to 12 letters or digits',
  chainReference: '64 hexadecimal digits, with or without 0x',
  upiId: 'a UPI ID such as name@bank',
  bangladeshMobile: 'a mobile number of 11 digits, starting with 01',
  mobile: 'a mobile number of 7 to 15 digits',
  tronAddress: 'a TRON address with a correct checksum',
  bscAddress: 'a BNB Smart Chain address with a correct checksum',
  ifsc: '4 letters, a zero, and 6 letters or digits',
  bankAccount: '9 to 18 digits, or a valid IBAN',
  cardNumber: 'a valid card number',
  month: 'a month from 1 to 12',
  year: 'a year such as 2031',
};

/**
 * The server does not know the language that text was typed in, so it takes only what all read alike, and plain
 * digits as a program writes them.
 */
export function readSum(given: number | string, decimals: number): ExactSum {
  const text = String(given);
  const plain = parseTypedSum(text, 'en', decimals);
  if (plain.ok && exactToDecimal(plain.sum) === text) return plain.sum;
  if (typeof given === 'number') throw new AppError('AMOUNT_UNREADABLE');
  const readings = LANGUAGES.map((language) => parseTypedSum(given, language, decimals));
  const sums = new Set(readings.flatMap((read) => (read.ok ? read.sum : [])));
  if (sums.size > 1 || readings.some((read) => !read.ok && read.reason === 'ambiguous'))
    throw new AppError('AMOUNT_AMBIGUOUS');
  if (!plain.ok) throw new AppError('AMOUNT_UNREADABLE');
  return plain.sum;
}

export const readAmount = (given: number | string): Amount => exactToAmount(readSum(given, 2));

/** The refusal names the field and never repeats what was typed, which may be a card's number. */
export function requireFields(formats: FieldFormats, typed: TypedFields): Record<string, string> {
  const { values, problems } = readFields(formats, typed);
  const [problem] = Object.entries(problems);
  if (!problem) return values;
  const [field, format] = problem;
  throw new AppError('PAYMENT_FIELD_INVALID', { field, format, expected: EXPECTED[format] });
}
