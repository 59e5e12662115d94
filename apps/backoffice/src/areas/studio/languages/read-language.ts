import { isRightToLeft, LANGUAGE_TAG, readText } from '@pavilion/contract';
import { languageName } from '../../../kit';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const BEYOND_TWO_LETTERS = [
  'fil',
  'en-US',
  'es-MX',
  'fr-CA',
  'de-AT',
  'de-CH',
  'pt-BR',
  'pt-PT',
  'sr-Latn',
  'zh-Hans',
  'zh-Hant',
];

const folded = (text: string): string =>
  readText(text).normalize('NFD').replace(/\p{M}/gu, '').replace(/\s+/g, ' ').toLowerCase();

function canonical(tag: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    return undefined;
  }
}

/** A code that names no language is its own name. */
const isKnown = (tag: string): boolean => languageName(tag.replace(/-.*/, '')) !== tag.replace(/-.*/, '');

/** Those that are suggested. Any other can be given by its code. */
export const KNOWN_LANGUAGES = [
  ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second)),
  ...BEYOND_TWO_LETTERS,
].filter((tag) => canonical(tag) === tag && isKnown(tag));

/** By its name in English or in itself, or by its code: "German", "deutsch", "DE", "pt_br". */
export function readLanguage(typed: string): { tag: string } | { problem: string } {
  const wanted = folded(typed);
  const ownName = (tag: string): string =>
    new Intl.DisplayNames([tag, 'en'], { type: 'language' }).of(tag) ?? '';
  const tag =
    KNOWN_LANGUAGES.find((each) => [each, languageName(each)].some((name) => folded(name) === wanted)) ??
    KNOWN_LANGUAGES.find((each) => folded(ownName(each)) === wanted) ??
    canonical(wanted.replaceAll('_', '-'));
  if (!tag || !LANGUAGE_TAG.test(tag) || !isKnown(tag))
    return { problem: 'Give a language’s name or its code, such as German, de or pt-BR.' };
  if (isRightToLeft(tag))
    return {
      problem: `${languageName(tag)} is written from right to left, which the site’s layout cannot show.`,
    };
  return { tag };
}
