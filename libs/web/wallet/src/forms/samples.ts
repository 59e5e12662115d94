import type { PaymentFormat } from '@pavilion/money/payments';
import { FORMATS } from './formats';

const BY_FIELD: Record<string, string> = { bankName: 'Sample Bank', branch: 'Sample Branch' };

export const sampleFields = (formats: Record<string, PaymentFormat>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(formats).map(([name, format]) => [name, BY_FIELD[name] ?? FORMATS[format].sample()]),
  );

/** A round figure within the limits, with no mark that a language could misread. */
export const sampleAmount = (wanted: number, min: number, max: number): string =>
  String(Math.max(Math.ceil(min), Math.min(wanted, Math.floor(max))));
