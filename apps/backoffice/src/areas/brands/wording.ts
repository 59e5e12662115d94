import { type Language, LANGUAGES } from '@pavilion/contract';
import { object, type Schema } from 'yup';
import { LOCALE, textUpTo } from '../../kit';

export type Wording = Partial<Record<Language, string>>;

const names = new Intl.DisplayNames(LOCALE, { type: 'language' });
export const languageName = (language: Language): string => names.of(language) ?? language;

/** English, or else the first language given: what a player with no wording of their own gets. */
export const mainText = (wording: Wording): string =>
  LANGUAGES.map((language) => wording[language]).find(Boolean) ?? '';

export const withEveryLanguage = (wording: Wording = {}): Wording =>
  Object.fromEntries(LANGUAGES.map((language) => [language, wording[language] ?? '']));

/** Pasted line breaks become spaces, and empty languages are left out. */
export const tidied = (wording: Wording): Wording =>
  Object.fromEntries(
    Object.entries(wording).flatMap(([language, text]) =>
      text.trim() ? [[language, text.trim().replace(/\s*[\r\n\t]\s*/g, ' ')]] : [],
    ),
  );

export function wordingSchema(maxLength: number, missing?: string): Schema {
  const text = textUpTo(maxLength);
  return object({
    ...Object.fromEntries(LANGUAGES.map((language) => [language, text])),
    en: text.test(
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
