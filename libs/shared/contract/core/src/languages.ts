import { defaultLanguageOf, type Language, LANGUAGE_TAG, LANGUAGES, type Wording } from './brand';

interface Speaking {
  languages: readonly string[];
  defaultLanguage?: string;
}

const baseOf = (tag: string): string => tag.replace(/-.*/, '').toLowerCase();

/** The one of Pavilion's own languages that a tag belongs to: `es` for `es-MX`. */
export const shippedLanguageOf = (tag: string): Language | undefined =>
  LANGUAGES.find((language) => language === baseOf(tag));

/** The language of our own texts that a player reads where the brand has written none in theirs. */
export const fallbackLanguageOf = (brand: Speaking, language = defaultLanguageOf(brand)): Language =>
  shippedLanguageOf(language) ?? shippedLanguageOf(defaultLanguageOf(brand)) ?? 'en';

/** The first wanted language that is on offer, as itself or else in another region. */
export const matchLanguage = (offered: readonly string[], wanted: readonly string[]): string | undefined =>
  wanted
    .map(
      (tag) => offered.find((each) => each === tag) ?? offered.find((each) => baseOf(each) === baseOf(tag)),
    )
    .find(Boolean);

/** Which of an author's languages a player gets: their own, the brand's default, English, or else any. */
export function writtenLanguageOf(written: object, language: string, brand: Speaking): string | undefined {
  const tags = Object.keys(written);
  return matchLanguage(tags, [language, defaultLanguageOf(brand), 'en']) ?? tags[0];
}

export const wordingIn = (wording: Wording, language: string, brand: Speaking): string | undefined =>
  wording[writtenLanguageOf(wording, language, brand) ?? language];

/** The layout does not mirror, so such a language would be shown the wrong way round. */
export const isRightToLeft = (tag: string): boolean =>
  LANGUAGE_TAG.test(tag) &&
  /^(Arab|Hebr|Thaa|Syrc|Nkoo|Adlm|Rohg|Mand|Samr)$/.test(new Intl.Locale(tag).maximize().script ?? '');
