const ARABIC_MARKS: Readonly<Record<string, string>> = { '٫': '.', '٬': ' ', '،': ',' };

/** Unicode keeps each script's digits in a row from 0 to 9, and some rows follow one another. */
function valueOf(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let first = point;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((point - first) % 10);
}

/**
 * The text of a number field with its digits and marks in ASCII, whatever the keyboard, and without
 * invisible characters. `²` and `½` stay as they are, so that `5²` is never read as 52.
 */
export const asciiDigits = (text: string): string =>
  text
    .replace(/\p{Cf}/gu, '')
    .replace(/\p{Nd}/gu, valueOf)
    .replace(/[！-～٫٬،]/g, (mark) => ARABIC_MARKS[mark] ?? mark.normalize('NFKC'));
