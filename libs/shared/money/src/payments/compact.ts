import { asciiDigits } from '../digits';

/** Pasted text brings invisible marks, and people group digits with spaces. */
export const unspaced = (text: string): string => asciiDigits(text.normalize('NFKC')).replace(/\s/g, '');

/** In capitals, without dashes, and without the quotes, brackets or full stop of the sentence that it came from. */
export const compact = (text: string): string =>
  unspaced(text)
    .replace(/\p{Pd}/gu, '')
    .replace(/^["'“‘«([]+|["'”’»)\].,;]+$/g, '')
    .toUpperCase();

export const matching = (form: RegExp, text: string): string | null => {
  const [whole, part] = form.exec(text) ?? [];
  return part ?? whole ?? null;
};
