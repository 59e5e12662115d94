import type { Entry } from './catalogue';
import { linksIn, placeholdersIn } from './check-text';
import { countsText, pluralsOf } from './plurals';

const AREAS: Record<string, string> = {
  shell: 'Landing page, header and footer',
  'app-kit': 'General messages',
  auth: 'Login and registration',
  content: 'Information pages',
  identity: 'Text messages (SMS)',
  kyc: 'Identity checks',
  protection: 'Player protection',
  providers: 'Providers’ games',
  support: 'Emails to visitors',
  wallet: 'Cashier',
};

const MEANINGS: Record<string, string> = {
  brand: 'the brand’s name',
  code: 'the code to type',
  count: 'how many there are',
  money: 'an amount with its currency',
  number: 'a number',
  moment: 'a date and time',
  wait: 'a wait, such as “13 minutes”',
};

const sentenceCase = (words: string): string =>
  words.charAt(0).toUpperCase() + words.slice(1).replaceAll('-', ' ');

export const areaOf = ({ library, article }: Entry): string =>
  article ? `The page /${article}` : (AREAS[library] ?? sentenceCase(library));

function noteOn(placeholder: string): string {
  if (placeholder.startsWith('$t(')) return `${placeholder} brings in another text. Keep it as it is.`;
  const [, name = '', format] = /^\{\{(\w+)(?:, (\w+))?/.exec(placeholder) ?? [];
  const words = name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return `${placeholder} becomes ${MEANINGS[format ?? name] ?? `a value (${words})`}. Keep it as it is.`;
}

/** What a translator needs to know besides the words. */
export const notesOn = (entry: Entry): string[] => [
  ...placeholdersIn(entry.ours.en.other).map(noteOn),
  ...(entry.ours.en.other.includes('**') ? ['Words between ** and ** are bold.'] : []),
  ...linksIn(entry.ours.en.other).map((link) => `[words](${link}) is a link. Change only its words.`),
  ...(entry.namespaces[0] === 'sms' ? ['One SMS holds 160 characters, or 70 outside the GSM alphabet.'] : []),
];

export const formLabelsOf = (entry: Entry, language: string): string[] =>
  entry.isPlural ? pluralsOf(language).written.map(({ counts }) => `For ${countsText(counts)}`) : [];

/** The English that stands for it in a PO file. */
export const msgidOf = ({ ours: { en } }: Entry): string => en['one'] ?? en.other;
