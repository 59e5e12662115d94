import { FEATURE_IDS, type ArticleId } from '@pavilion/contract';

export const PAGE_MAX = { bytes: 200_000, sections: 200, blocks: 500, characters: 10_000 } as const;

/** What `only` can name. Several, with spaces between them, must all be met. */
export const PAGE_CONDITIONS = [
  ...FEATURE_IDS,
  'play',
  'real',
  'demo',
  'exchange',
  'profile',
  'no-protection',
] as const;
export type PageCondition = (typeof PAGE_CONDITIONS)[number];

/** The tables and lists that the site works out. */
export const PAGE_FIGURES = [
  'keyFigures',
  'ladder',
  'matching',
  'holds',
  'commission',
  'deadHeat',
  'fancyRules',
  'helpOrganisations',
] as const;
export type PageFigure = (typeof PAGE_FIGURES)[number];

/** What the site fills in, wherever a text has `{{name}}`. */
export const PAGE_GAPS = [
  'brand',
  'commission',
  'minStake',
  'maxStake',
  'demoBalance',
  'maxOpenBets',
  'cricketDelay',
  'soccerDelay',
  'tennisDelay',
  'fancyDelay',
  'notificationDays',
  'visitorMessageDays',
  'guestDays',
  'cancelledPaymentFileDays',
  'refusedPaymentFileDays',
  'undecidedDocumentDays',
] as const;
export type PageGap = (typeof PAGE_GAPS)[number];

/**
 * A paragraph, a bulleted list, or one of the forms below.
 * Any text may hold `**bold**`, `[a link](/path)` and gaps such as `{{brand}}`.
 */
export type Block = string | readonly string[] | SpecialBlock;

export interface SpecialBlock {
  /** The name of a condition. The block is left out for a brand that does not meet it. */
  only?: string;
  /** Makes `text` an answer that opens on request. */
  question?: string;
  text?: string;
  /** A paragraph that stands out. */
  note?: string;
  list?: readonly string[];
  /** Numbers the `list`, starting with this. */
  from?: number;
  /** The name of a table or list that the site works out. */
  figure?: string;
}

export interface Section {
  /** The part of the address after `#`. */
  id: string;
  /** Empty for what stands before the first heading. */
  title: string;
  only?: string;
  body: readonly Block[];
}

export interface PageText {
  title: string;
  lead: string;
  sections: readonly Section[];
}

const isList = (block: Block): block is readonly string[] => Array.isArray(block);

/** Any block in its long form. */
export function spelledOut(block: Block): SpecialBlock {
  if (typeof block === 'string') return { text: block };
  return isList(block) ? { list: block } : block;
}

/** Where a brand's `texts` hold its translation of a template: each English text, with what replaces it. */
export const templateNamespace = (article: ArticleId): string => `page-${article}`;

/** The same page with other words. Texts come in reading order, each with its number. */
function mapTexts(page: PageText, change: (text: string, index: number) => string): PageText {
  let count = 0;
  return JSON.parse(JSON.stringify(page), (key, value: unknown) =>
    typeof value === 'string' && !['id', 'only', 'figure'].includes(key) ? change(value, count++) : value,
  );
}

export function textsOfPage(page: PageText): string[] {
  const texts: string[] = [];
  mapTexts(page, (text, index) => (texts[index] = text));
  return texts;
}

/** `template` with what a brand has put in place of its texts. Our templates have one outline in every language. */
export function rewordTemplate(template: PageText, english: PageText, own: unknown): PageText {
  const keys = textsOfPage(english);
  const replacements = new Map(Object.entries(own ?? {}));
  return mapTexts(template, (text, index) => {
    const replacement: unknown = replacements.get(keys[index] ?? '');
    return typeof replacement === 'string' ? replacement : text;
  });
}

const wordsIn = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');

/** Whether anything under its headings is not a template's. A blank page is not, nor is a copy with parts cut out. */
export function isOwnPage(page: PageText, templateTexts: readonly string[]): boolean {
  const known = new Set(['', ...templateTexts.map(wordsIn)]);
  const sections = page.sections.map((section) => ({ ...section, title: '' }));
  return textsOfPage({ title: '', lead: '', sections }).some((text) => !known.has(wordsIn(text)));
}
