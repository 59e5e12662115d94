/** What one character may take to store, on average. A Hindi syllable takes up to about six, and a flag four. */
const STORED_UNITS_PER_CHARACTER = 8;
export const EMAIL_MAX = 254;

const EMAIL_WORD = /^[^\s\p{Cc}\p{Cs}@,;:<>()[\]\\"]+$/u;
const DOMAIN_LABEL = /^[\p{L}\p{M}\p{N}]+(-+[\p{L}\p{M}\p{N}]+)*$/u;

/** Counts as a person does: `é`, `श्री` and a flag are one character each, however they were composed. */
export function lengthAsSeen(text: string): number {
  // Firefox before 125 has no segmenter.
  if (!Intl.Segmenter) return [...text.replace(/[\p{M}\p{Cf}]/gu, '')].length;
  return [...new Intl.Segmenter('en').segment(text)].length;
}

/** One character can carry any number of accents, so a limit as seen needs a bound in UTF-16 units too. */
export const storedLengthFor = (characters: number): number => characters * STORED_UNITS_PER_CHARACTER;

export const fitsAsSeen = (text: string, max: number): boolean =>
  text.length <= max || (text.length <= storedLengthFor(max) && lengthAsSeen(text) <= max);

/** Without the invisible marks that come with a paste. Joiners stay inside words, since some scripts spell with them. */
export const readText = (typed: string): string =>
  typed
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g, '')
    .replace(/(^|\s)(?:\u200c|\u200d)+/g, '$1')
    .normalize()
    .trim();

/** An address as it is stored: with nothing invisible in it. */
export const readEmail = (typed: string): string =>
  typed
    .replace(/[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, '')
    .normalize()
    .trim();

/** One address of a possible shape, in any script. Only a reply can prove it. */
export function isEmail(email: string): boolean {
  const [mailbox = '', domain = '', ...rest] = email.split('@');
  const labels = domain.split('.');
  return (
    email.length <= EMAIL_MAX &&
    rest.length === 0 &&
    mailbox.split('.').every((word) => EMAIL_WORD.test(word)) &&
    labels.length > 1 &&
    labels.every((label) => DOMAIN_LABEL.test(label))
  );
}
