import { ERASED } from '@pavilion/contract';
import type { ErasedPlayer } from '@pavilion/ports';
import { sql } from 'kysely';

// The patterns here are read alike by JavaScript and by PostgreSQL, in any of its locales.

/** Shorter details, and shorter numbers, are too like ordinary words and amounts. */
const MIN_LETTERS = 4;
const MIN_DIGITS = 7;
/** The pattern must stay small enough to compile. The account's own details come first. */
const MAX_KNOWN_DETAILS = 40;
/** What is left of a number without its country code, at the least. */
const NATIONAL_DIGITS = 9;

const BETWEEN_DIGITS = '[ .()-]{0,3}';
const NOTHING = '(?!x)x';

const withoutAccent = (letter: string): string => letter.normalize('NFD').replace(/[\u0300-\u036f]/g, '');

function anyFormOf(character: string): string {
  if (character === ' ') return '\\s+';
  if (/[!-/:-@[-`{-~]/.test(character)) return `[\\${character}]`;
  const forms = [character, withoutAccent(character)].flatMap((form) => [
    form.toLowerCase(),
    form.toUpperCase(),
  ]);
  const single = [...new Set([character, ...forms.filter((form) => form.length === 1)])];
  return single.length > 1 ? `[${single.join('')}]` : character;
}

/** With or without its country code, a trunk zero, and spaces. */
function phonePattern(phone: string): string {
  const digits = [...phone.slice(1)];
  const optional = digits
    .slice(0, -NATIONAL_DIGITS)
    .map((digit) => `(?:${digit}${BETWEEN_DIGITS})?(?:0${BETWEEN_DIGITS})?`);
  return `[+]?0{0,2}${optional.join('')}${digits.slice(-NATIONAL_DIGITS).join(BETWEEN_DIGITS)}`;
}

function patternOf(detail: string): string {
  if (/^\+\d+$/.test(detail)) return phonePattern(detail);
  return [...detail].map(anyFormOf).join('');
}

const isDistinct = (detail: string): boolean =>
  !detail.startsWith(ERASED) && detail.length >= (/^\d+$/.test(detail) ? MIN_DIGITS : MIN_LETTERS);

/** Finds any of the details as whole words, whatever their case, and with or without their accents. */
export function redactionOf(
  details: readonly string[],
): Pick<ErasedPlayer, 'isNamedIn' | 'redacted' | 'redact'> {
  const tidy = details.map((detail) => detail.normalize().trim().replace(/\s+/g, ' '));
  const distinct = [...new Set(tidy)].filter(isDistinct).slice(0, MAX_KNOWN_DETAILS);
  const either =
    distinct
      .sort((a, b) => b.length - a.length)
      .map(patternOf)
      .join('|') || NOTHING;
  // In the log, what staff sent is JSON, where a line break is a backslash and a letter.
  const pattern = `(?:(?<![A-Za-z0-9])|(?<=\\\\[nt]))(?:${either})(?![A-Za-z0-9])`;
  const anywhere = new RegExp(pattern, 'g');
  return {
    // The first test is the quick one.
    isNamedIn: (text) => sql<boolean>`((${text})::text ~ ${either} and (${text})::text ~ ${pattern})`,
    redacted: (text) => sql<string>`regexp_replace((${text})::text, ${pattern}, ${ERASED}, 'g')`,
    redact: (text) => text.replace(anywhere, ERASED),
  };
}
