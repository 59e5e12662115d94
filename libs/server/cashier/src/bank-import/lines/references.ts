import type { ReferenceFormat } from '@pavilion/contract/cashier';
import { creditorReferencesIn } from './creditor-references';

const HASH = /(?<![\dA-F])[\dA-F]{64}(?![\dA-F])/g;
const ADDRESS_OR_HASH = /^0X[\dA-F]{40}$|[\dA-F]{64}/;
const FORMAT_LENGTHS: Record<Exclude<ReferenceFormat, 'chainReference'>, number[]> = {
  walletReference: [8, 9, 10, 11, 12],
  upiReference: [12, 16, 22],
};
const LENGTHS = [...new Set(Object.values(FORMAT_LENGTHS).flat())];
const UPI_LENGTH = 12;
/** With fewer, the tail of one payment's reference could be claimed as another. */
const MIN_JOINED_LETTERS = 3;
const MAX_WORD_LENGTH = 120;
const SCIENTIFIC = /^(\d)(?:[.,](\d+))?E\+?(\d{1,2})$/i;

/** Banks pad a reference with zeros. */
function unpadded(word: string): string[] {
  if (!word.startsWith('0')) return [];
  const lengths = /[A-Z]/.test(word) ? LENGTHS : [UPI_LENGTH, 16];
  return lengths.flatMap((length) => (/^0+$/.test(word.slice(0, -length)) ? word.slice(-length) : []));
}

/** The parts of `UTRSBIN123456789012ASHA` that could be a reference with a label or a name joined to it. */
function partsOf(word: string): string[] {
  const parts = (word.match(/\d{8,}/g) ?? []).flatMap((digits) => [digits, ...unpadded(digits)]);
  const isLabel = (text: string): boolean =>
    text === '' || (text.length >= MIN_JOINED_LETTERS && !/\d/.test(text));
  const firstDigit = word.search(/\d/);
  for (const length of LENGTHS)
    for (let start = 0; start <= firstDigit && start + length < word.length + 1; start++) {
      const [before, after] = [word.slice(0, start), word.slice(start + length)];
      const isLikely = length > UPI_LENGTH || before === '' || after === '';
      if (isLikely && isLabel(before) && isLabel(after)) parts.push(word.slice(start, start + length));
    }
  return parts;
}

function inWord(word: string): string[] {
  if (ADDRESS_OR_HASH.test(word)) return (word.match(HASH) ?? []).map((hash) => hash.toLowerCase());
  if (word.length < 8) return [];
  if (word.length > MAX_WORD_LENGTH) return word.match(/\d{8,}/g) ?? [];
  return [word, ...unpadded(word), ...(/\d/.test(word) ? partsOf(word) : [])];
}

/** Whatever in a cell could be a deposit's reference, in the stored spelling. */
export function referencesIn(cell: string): string[] {
  if (cell.length < 8) return [];
  const text = cell.toUpperCase();
  const whole = spelledOut(text) ?? text.replace(/[.,]0+$/, '').replace(/[^A-Z\d]/g, '');
  // A narration may be wrapped in the middle of a reference, or have its digits in groups.
  const rejoined = text.replace(/(?<=\d) (?=[A-Z]*\d)|(?<=\b[A-Z]{1,5}) (?=\d{8})/g, '');
  const words = new Set([whole, ...`${text} ${rejoined}`.split(/[^A-Z\d]+/)]);
  // A spreadsheet drops the zeros in front.
  if (/^\d{8,11}$/.test(whole)) words.add(whole.padStart(UPI_LENGTH, '0'));
  const reported = [...words]
    .flatMap(inWord)
    .filter((word) => LENGTHS.includes(word.length) || word.length === 64);
  return [...reported, ...creditorReferencesIn(cell)];
}

/** `6.30100000011E+11` still has every digit. */
function spelledOut(cell: string): string | undefined {
  const [, first, rest = '', power] = SCIENTIFIC.exec(cell) ?? [];
  return first !== undefined && rest.length === Number(power) ? first + rest : undefined;
}

/** `6.301E+11` does not. */
export const isRounded = (cell: string): boolean =>
  /[.,+]/.test(cell) && SCIENTIFIC.test(cell) && !spelledOut(cell);

export function couldBeRoundedFrom(rounded: string, reference: string): boolean {
  const [, , rest = '', power] = SCIENTIFIC.exec(rounded) ?? [];
  const step = 10 ** (Number(power) - rest.length);
  return /^\d+$/.test(reference) && Math.abs(Number(reference) - Number(rounded.replace(',', '.'))) <= step;
}
