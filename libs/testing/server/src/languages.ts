import { po } from 'gettext-parser';

/** Placeholders, a link's address and marks, which a translator leaves alone. */
const KEPT = /(\$t\([^()]*\)|\{\{[^{}]*\}\}|\]\([^)]*\))/;
const UMLAUTS: Record<string, string> = { a: 'ä', o: 'ö', u: 'ü', A: 'Ä', O: 'Ö', U: 'Ü' };

/** "Log in" becomes "Lög in". A journey finds a translated control by `pseudo('Log in')`. */
export const pseudo = (english: string): string =>
  english
    .split(KEPT)
    .map((part, index) => (index % 2 ? part : part.replace(/[aou]/gi, (vowel) => UMLAUTS[vowel] ?? vowel)))
    .join('');

/** Fills every entry of a downloaded PO file, as a translator's tool would save it. */
export function fillLanguageFile(
  file: Buffer | string,
  translate: (english: string, id: string, form: number) => string = pseudo,
): Buffer {
  const table = po.parse(file);
  for (const entry of Object.values(table.translations).flatMap((entries) => Object.values(entries))) {
    const { msgctxt, msgid, msgid_plural: plural, msgstr } = entry;
    if (msgctxt) entry.msgstr = msgstr.map((_, form) => translate(plural ?? msgid, msgctxt, form));
  }
  return po.compile(table);
}
