import type { FieldFormats, PaymentFormat, TypedFields } from '@pavilion/money/payments';

/** A manual method that a brand's staff defined. */
export type OwnMethodCode = `own_${string}`;
export const isOwnMethod = (code: string): code is OwnMethodCode => /^own_[\da-f]{8}$/.test(code);

/** What one of its receiving details or withdrawal fields can hold. */
export const OWN_FORMATS = [
  'text',
  'name',
  'iban',
  'bic',
  'mobile',
  'email',
] as const satisfies PaymentFormat[];
export type OwnFormat = (typeof OWN_FORMATS)[number];

export const MAX_OWN_METHODS = 12;
/** Of receiving details, and as many withdrawal fields. */
export const MAX_OWN_LINES = 8;
export const MAX_OWN_LABEL_LENGTH = 40;
export const MAX_OWN_INSTRUCTIONS_LENGTH = 600;
/** A bank transfer can take a long weekend to arrive. */
export const TRANSFER_EXPIRY_DAYS = 7;

/** The fields to read, which are all but the optional ones that were left empty. */
export const ownFormatsOf = (
  fields: readonly { id: string; format: OwnFormat; optional: boolean }[],
  typed: TypedFields,
): FieldFormats =>
  Object.fromEntries(
    fields.filter(({ id, optional }) => !optional || typed[id]?.trim()).map(({ id, format }) => [id, format]),
  );

/** The detail that an account is known by: the first that only one account can have, or else the first text. */
export function mainDetailOf(
  fields: readonly { id: string; format: OwnFormat }[],
  details: TypedFields,
): string {
  const given = fields.filter(({ id }) => details[id]);
  const main =
    given.find(({ format }) => ['iban', 'mobile', 'email'].includes(format)) ??
    given.find(({ format }) => format === 'text') ??
    given[0];
  return (main && details[main.id]) ?? '';
}

/** Enough for its owner to know an account by. */
export const maskedDetail = (detail: string): string =>
  detail.includes('@')
    ? detail.replace(/^([^@]{0,2})[^@]*/u, '$1•••')
    : `•••• ${[...detail].slice(-4).join('')}`;
