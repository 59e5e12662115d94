import { defaultLanguageOf } from '@pavilion/contract';
import type { Editor } from '../editor';

export type TextFiles = Record<string, string>;

export function setOffered({ brand, set }: Editor, language: string, isOffered: boolean): void {
  const others = brand.languages.filter((each) => each !== language);
  const languages = isOffered ? [...others, language] : others;
  // A brand that names no default would otherwise turn English by offering English.
  if (defaultLanguageOf({ ...brand, languages }) !== defaultLanguageOf(brand))
    set('defaultLanguage', defaultLanguageOf(brand));
  set('languages', languages);
}

export function setTextFiles({ brand, set }: Editor, language: string, files: TextFiles): void {
  const texts = Object.entries({ ...brand.texts, [language]: files }).filter(
    ([, each]) => Object.keys(each).length > 0,
  );
  set('texts', texts.length > 0 ? Object.fromEntries(texts) : undefined);
}
