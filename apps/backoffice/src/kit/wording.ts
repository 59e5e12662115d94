import type { Wording } from '@pavilion/contract';
import { object, type Schema } from 'yup';
import { LOCALE } from './format';
import { textUpTo } from './typed';

const names = new Intl.DisplayNames(LOCALE, { type: 'language' });
export const languageName = (language: string): string => names.of(language) ?? language;

/** What staff are shown: English, or else the first language given. */
export const mainText = (wording: Wording): string =>
  [wording['en'], ...Object.values(wording)].find(Boolean) ?? '';

/** Words in a language that the brand has dropped are kept, in case it returns. */
export const withEveryLanguage = (languages: readonly string[], wording: Wording = {}): Wording => ({
  ...Object.fromEntries(languages.map((language) => [language, ''])),
  ...wording,
});

/** Pasted line breaks become spaces, and empty languages are left out. */
export const tidied = (wording: Wording): Wording =>
  Object.fromEntries(
    Object.entries(wording).flatMap(([language, text]) =>
      text?.trim() ? [[language, text.trim().replace(/\s*[\r\n\t]\s*/g, ' ')]] : [],
    ),
  );

export function wordingSchema(languages: readonly string[], maxLength: number, missing?: string): Schema {
  const text = textUpTo(maxLength);
  return object({
    ...Object.fromEntries(languages.map((language) => [language, text])),
    [languages[0] ?? 'en']: text.test(
      'given',
      missing ?? '',
      (_text, { parent }) =>
        !missing || Object.values<string | undefined>(parent).some((words) => words?.trim()),
    ),
  });
}

/** With no index the item is added, and with no item the one at the index is removed. */
export const edited = <Item>(items: readonly Item[], index: number | undefined, item?: Item): Item[] =>
  items.toSpliced(index ?? items.length, 1, ...(item ? [item] : []));
