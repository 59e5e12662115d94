import { type Amount, amount, AMOUNT_DECIMALS, MINOR_PER_UNIT } from './amount';

const PLAIN_DECIMAL = /^(-?)(\d{1,21})(?:\.(\d+))?$/;

/** Reads digits with an optional point. Null when it is anything else, or finer than an Amount. */
export function amountFromDecimal(text: string): Amount | null {
  const [, sign, whole, fraction = ''] = PLAIN_DECIMAL.exec(text) ?? [];
  if (whole === undefined || fraction.length > AMOUNT_DECIMALS) return null;
  const minor = BigInt(whole + fraction.padEnd(AMOUNT_DECIMALS, '0'));
  return amount(sign ? -minor : minor);
}

/** A count of 10^-`decimals` in digits, with no zeros at the end of its fraction. */
export function scaledToDecimal(value: bigint, decimals: number): string {
  const digits = String(value < 0n ? -value : value).padStart(decimals + 1, '0');
  const fraction = digits.slice(-decimals).replace(/0+$/, '');
  return `${value < 0n ? '-' : ''}${digits.slice(0, -decimals)}${fraction && `.${fraction}`}`;
}

export const amountToDecimal = (value: Amount): string => scaledToDecimal(value, AMOUNT_DECIMALS);

/** Reads a JSON number through its decimal digits, so that no float arithmetic touches it. */
export const amountFromNumber = (value: number): Amount | null => amountFromDecimal(String(value));

/** The JSON number for an amount: exact up to 15 significant digits. */
export function amountToNumber(value: Amount): number {
  // Both operands are exact, so the quotient is the number nearest to the decimal, as parsing it would give.
  const minor = Number(value);
  return Number.isSafeInteger(minor) ? minor / Number(MINOR_PER_UNIT) : Number(amountToDecimal(value));
}

/** For numbers that a server sent. Digits finer than an Amount, which are float noise, are rounded away. */
export function amountFromWire(value: number): Amount {
  const parsed = amountFromNumber(value) ?? amountFromDecimal(value.toFixed(AMOUNT_DECIMALS));
  if (parsed === null) throw new RangeError(`Not an amount: ${value}`);
  return parsed;
}
