import { creditorReference } from '@pavilion/money/payments';

/** MT940 numbers each piece of a payer's words, as `?21`. */
const PIECE_NUMBER = /\?2\d/g;
/** Sought with all spaces and marks taken out, since banks wrap and pad those words anywhere. */
const WITH_LETTERS = /RF[\dOIL]{10}/g;
const DIGITS_ALONE = /(?<![\d.,])\d\d ?\d{4} ?\d{4}(?!\d|[.,]\d)/g;

/** The references of ours in a text. Their check digits keep out nearly all else that has their form. */
export function creditorReferencesIn(text: string): string[] {
  const plain = text.normalize('NFKC').toUpperCase().replace(PIECE_NUMBER, '');
  const found = [
    ...(plain.replace(/[^A-Z\d]/g, '').match(WITH_LETTERS) ?? []),
    ...(plain.match(DIGITS_ALONE) ?? []),
  ];
  return found.flatMap((each) => creditorReference(each) ?? []);
}
