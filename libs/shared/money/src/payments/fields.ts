import { isIban, type PaymentFormat, readFormat } from './formats';

export type FieldFormats = Readonly<Record<string, PaymentFormat>>;
export type TypedFields = Readonly<Record<string, string | undefined>>;

interface ReadFields {
  values: Record<string, string>;
  /** The fields that are missing or wrong, with the form that each must have. */
  problems: Record<string, PaymentFormat>;
}

/** An IBAN names its own bank, so it needs no IFSC code. */
export const isOptionalField = (name: string, typed: TypedFields): boolean =>
  name === 'branch' || name === 'mobileNumber' || (name === 'ifscCode' && isIban(typed.accountNumber ?? ''));

export function readFields(formats: FieldFormats, typed: TypedFields): ReadFields {
  const read: ReadFields = { values: {}, problems: {} };
  for (const [name, format] of Object.entries(formats)) {
    const text = typed[name] ?? '';
    if (text.trim() === '' && isOptionalField(name, typed)) continue;
    const value = readFormat(format, text);
    if (value === null) read.problems[name] = format;
    else read.values[name] = value;
  }
  return read;
}
