type Rule = [words: string, change: (word: string, name: string) => string | false | undefined];

const SPANISH: Record<string, string> = { y: 'e ', Y: 'E ', o: 'u ', O: 'U ' };

/** The small words that change before some names. French leaves an h alone, since spelling does not tell if it is mute. */
const RULES: Record<string, Rule> = {
  fr: ['de|(?:jus|lors|puis)?que', (word, name) => /^[aeiouæœ]/.test(name) && `${word.slice(0, -1)}’`],
  it: ['a|e', (word, name) => name[0] === word.toLowerCase() && `${word}d `],
  es: ['y|o', (word, name) => (/y/i.test(word) ? /^h?i(?![aeou])/ : /^h?o/).test(name) && SPANISH[word]],
};

/** A word and the name that follows it: "d’Everton", "de Chelsea", "ad Arsenal". */
export const joinWord = (word: string, name: string, language: string): string =>
  (RULES[language]?.[1](word, name.normalize('NFD').toLowerCase()) || `${word} `) + name;

/** Hands each `de {{name}}` to `joinWord`, so that translators write the plain word and any name can follow it. */
export function markJoins<Texts>(texts: Texts, language: string): Texts {
  const words = RULES[language]?.[0];
  if (!words) return texts;
  const joins = new RegExp(`([\\s"(])(${words}) {{(\\w+)}}`, 'gi');
  return JSON.parse(JSON.stringify(texts).replace(joins, '$1{{$3, after(word: $2)}}'));
}
