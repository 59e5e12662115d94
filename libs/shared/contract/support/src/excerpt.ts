const EXCERPT_CHARACTERS = 140;

/** The start of a message, on one line, for a list. */
export function excerptOf(text: string): string {
  const characters = [...text.replace(/\s+/g, ' ')];
  const isLong = characters.length > EXCERPT_CHARACTERS;
  return characters.slice(0, EXCERPT_CHARACTERS).join('') + (isLong ? '…' : '');
}
