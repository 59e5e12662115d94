import { compact, matching } from './compact';

/**
 * The reference that we give a transfer: an ISO 11649 creditor reference, which banks' forms know and check. Its
 * number is all digits, so that it has no letters to mistake and spells no word that a statement could be misread by.
 */
export const CREDITOR_NUMBER_DIGITS = 8;

/** `RF` as ISO 7064 counts it. */
const RF = '2715';

export function creditorReferenceFor(number: string): string {
  const check = 98n - (BigInt(`${number}${RF}00`) % 97n);
  return `RF${String(check).padStart(2, '0')}${number}`;
}

/** Also without its `RF`, and with a letter typed for the digit that it looks like. Null if its check fails. */
export function creditorReference(text: string): string | null {
  const typed = compact(text).replaceAll('O', '0').replace(/[IL]/g, '1');
  const digits = matching(/^(?:RF)?(\d{10})$/, typed);
  return digits && creditorReferenceFor(digits.slice(2)) === `RF${digits}` ? `RF${digits}` : null;
}

/** As IBANs and creditor references are printed. */
export const inFours = (text: string): string => text.replace(/(.{4})(?=.)/g, '$1 ');
