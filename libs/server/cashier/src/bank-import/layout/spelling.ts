/** Where text that was not saved as Unicode had an accented letter, a hard space, a dash or a currency sign. */
export const LOST = '\ufffd';

const LOST_LETTERS = ['e', 'a', 'o', 'i', 'u', 'c', 'n', ' '];
const MAX_PHRASE_LENGTH = 60;

/** Lower-case words with single spaces and no Latin accents: `Crédit_Amt.` is `credit amt`. */
export const plainWords = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\d]+/gu, ' ')
    .trim()
    .normalize('NFKC');

/** The ways in which a heading or a short value may have been meant. A long text has none. */
export function spellingsOf(text: string): string[] {
  if (text.length > MAX_PHRASE_LENGTH) return [];
  return (text.includes(LOST) ? LOST_LETTERS : ['']).map((letter) =>
    plainWords(text.replaceAll(LOST, letter)),
  );
}

/** Alternatives, parted by bars or line ends, as a pattern's group. */
export const anyOf = (alternatives: string): string =>
  `(?:${alternatives
    .trim()
    .replace(/\s*\n\s*/g, '|')
    .normalize('NFKC')})`;

export const exactly = (alternatives: string): RegExp => new RegExp(`^${anyOf(alternatives)}$`, 'u');
export const withWord = (alternatives: string): RegExp =>
  new RegExp(`(?:^| )${anyOf(alternatives)}(?: |$)`, 'u');
