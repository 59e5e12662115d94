import { readText } from '@pavilion/contract';
import { readRichText } from '@pavilion/contract/site';
import { MAX_SMS_CHARACTERS, MAX_TEXT_CHARACTERS } from '@pavilion/contract/studio';
import type { Entry } from './catalogue';
import { countsText, pluralsOf } from './plurals';

const PLACEHOLDER = /\$t\([^()]*\)|\{\{[^{}]*\}\}/g;
/** Any text may use the name or do without it, and a `cause` is the server's English. */
const OPTIONAL = ['{{brand}}', '{{cause}}'];
/** A form for so few numbers may spell them out: "one bet". */
const FEW_COUNTS = 2;

export const placeholdersIn = (text: string): string[] => [...new Set(text.match(PLACEHOLDER))];
export const linksIn = (text: string): string[] => [
  ...new Set(readRichText(text).flatMap(({ link }) => link ?? [])),
];
/** Only these are shown with their marks read. */
const isRich = ({ article, ours }: Entry): boolean => Boolean(article) || /\*\*|\]\(/.test(ours.en.other);

/** `{{ amount }}` is taken for `{{amount, money}}`, since the site alone decides how a value is written. */
const nameOf = (placeholder: string): string => placeholder.replace(/\s|,[^}]*/g, '');

class Refusal extends Error {}

function checkMarks(entry: Entry, text: string): void {
  const [tag] = /<\/?[a-z][a-z\d]*(\s[^<>]*)?\/?>/i.exec(text) ?? [];
  if (tag) throw new Refusal(`Players would see ${tag} as it is typed. Leave HTML out.`);
  if (!isRich(entry)) {
    if (/\*\*.+\*\*|\]\(.+\)/.test(text))
      throw new Refusal('This text cannot have bold or links. Leave their marks out.');
    return;
  }
  if (readRichText(text).some((span) => span.text.includes('**')))
    throw new Refusal('A ** that starts bold has no ** to end it.');
  const [ours, theirs] = [linksIn(entry.ours.en.other), linksIn(text)];
  const lost = ours.find((link) => !theirs.includes(link));
  if (lost) throw new Refusal(`The link to ${lost} is missing. Write it as [words](${lost}).`);
  const added = theirs.find((link) => !ours.includes(link));
  if (added) throw new Refusal(`The English text has no link to ${added}.`);
}

function checkForm(entry: Entry, typed: string, mayLeaveCountOut: boolean): string {
  const allowed = placeholdersIn(`${Object.values(entry.ours.en).join(' ')} {{brand}}`);
  const line = readText(typed.replace(/[\t\n\r]+/g, ' ').replace(/ {2,}/g, ' '));
  const max = entry.namespaces[0] === 'sms' ? MAX_SMS_CHARACTERS : MAX_TEXT_CHARACTERS;
  if (!line) throw new Refusal('It is empty.');
  if (line.length > max) throw new Refusal(`It is longer than ${max} characters.`);
  if (/[\p{Cc}\p{Cs}\ufffd]/u.test(line)) throw new Refusal('It has a character that cannot be shown.');
  if (/\{\{|\}\}|\$t\(/.test(line.replace(PLACEHOLDER, ' ')) || /\{\{\{|\}\}\}/.test(line))
    throw new Refusal('A placeholder’s brackets do not pair up.');

  const counted = entry.isPlural ? [...allowed, '{{count}}'] : allowed;
  const text = line.replace(PLACEHOLDER, (placeholder) => {
    const ours =
      counted.find((each) => each === placeholder) ??
      counted.find((each) => nameOf(each) === nameOf(placeholder));
    if (ours) return ours;
    throw new Refusal(
      `${placeholder} is not a placeholder of this text, which can use ${allowed.join(', ')}.`,
    );
  });
  const lost = placeholdersIn(entry.ours.en.other).find(
    (each) =>
      !text.includes(each) && !OPTIONAL.includes(each) && !(mayLeaveCountOut && nameOf(each) === '{{count}}'),
  );
  if (lost) throw new Refusal(`${lost} is missing.`);
  checkMarks(entry, text);
  return text;
}

export type Checked = { forms: string[] } | { problem: string };

/** A text as it is stored, with one form for each that the language writes, or why it cannot be. */
export function checkText(entry: Entry, language: string, typed: readonly string[]): Checked {
  const written = entry.isPlural ? pluralsOf(language).written : [undefined];
  if (typed.length !== written.length)
    return {
      problem: `It needs ${written.length === 1 ? 'one form' : `${written.length} plural forms`}, and has ${typed.length}.`,
    };
  const forms: string[] = [];
  for (const [index, form] of written.entries()) {
    try {
      forms.push(
        checkForm(entry, typed[index] ?? '', form !== undefined && form.counts.length <= FEW_COUNTS),
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { problem: form ? `The form for ${countsText(form.counts)}: ${error.message}` : error.message };
    }
  }
  return { forms };
}
