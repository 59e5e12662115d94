import { ARTICLE_IDS } from '@pavilion/contract';
import { defineRoutes, fileReply, siteLanguage, textLine, wholeNumber } from '@pavilion/contract/schemas';
import { pageTextSchema } from '@pavilion/contract/site/schemas';
import { z } from 'zod';
import { MAX_LANGUAGE_FILE_BYTES, MAX_TEXT_CHARACTERS } from './constants';

const params = z.object({ brandId: textLine(30) });
const reading = { method: 'GET', access: 'staff', params } as const;
const storing = { method: 'POST', access: 'staff', params } as const;
const language = siteLanguage;
const address = textLine(300);

/** What a definition's `texts` holds for one language: an address for each namespace. */
const files = z.record(textLine(60), address);

const textRow = z.object({
  id: z.string(),
  /** The part of the site that shows it. */
  area: z.string(),
  english: z.string(),
  /** What players read now: one text, or one for each plural form. */
  forms: z.array(z.string()),
  /** A `missing` text is shown in another language. */
  state: z.enum(['ours', 'own', 'missing']),
  /** When each plural form is used. Empty for a text that has one form. */
  formLabels: z.array(z.string()),
  /** What its placeholders and marks mean. */
  notes: z.array(z.string()),
});
export type TextRow = z.infer<typeof textRow>;

const coverage = z.object({ total: z.number(), own: z.number(), missing: z.number() });
export type TextCoverage = z.infer<typeof coverage>;

const listed = z.object({ id: z.string(), english: z.string(), reason: z.string() });

const languageReport = z.object({
  files,
  /** How many of the file's texts were good. */
  taken: z.number(),
  refused: z.array(listed),
  /** Entries that name no text of this version of Pavilion. */
  unknown: z.number(),
  /** What the language still lacks, besides the refused. */
  missing: z.array(listed),
  coverage,
});
export type LanguageReport = z.infer<typeof languageReport>;

/** None of these changes the draft. Those that make files return addresses, to be saved in its `pages` or `texts`. */
export const wordsRoutes = defineRoutes({
  pageTemplate: {
    ...reading,
    path: '/admin/brands/:brandId/page-template',
    summary: "Our template of an information page, with the draft's translations",
    query: z.object({ article: z.enum(ARTICLE_IDS), language }),
    data: pageTextSchema,
  },
  storedPage: {
    ...reading,
    path: '/admin/brands/:brandId/pages',
    summary: 'An information page that the brand has written',
    query: z.object({ address }),
    data: pageTextSchema,
  },
  storePage: {
    ...storing,
    path: '/admin/brands/:brandId/pages',
    summary: 'Store an information page',
    body: z.object({ page: pageTextSchema }),
    data: z.object({ address: z.string() }),
  },
  brandTexts: {
    ...reading,
    path: '/admin/brands/:brandId/texts',
    summary: "The texts that the draft's players can see, in one language",
    query: z.object({
      language,
      search: z.string().max(200).optional(),
      state: textRow.shape.state.optional(),
      limit: wholeNumber(1, 100).optional(),
      cursor: wholeNumber(0, 1_000_000).optional(),
    }),
    data: z.object({ items: z.array(textRow), nextCursor: z.string().nullable() }),
  },
  textCoverage: {
    ...reading,
    path: '/admin/brands/:brandId/text-coverage',
    summary: "How much of each of the draft's languages is written",
    data: z.record(z.string(), coverage),
  },
  rewordText: {
    ...storing,
    path: '/admin/brands/:brandId/texts',
    summary:
      "Reword one text, or with null take the rewording back. It adds to `files`, or else to the draft's",
    body: z.object({
      language,
      id: textLine(200),
      forms: z
        .array(z.string().max(2 * MAX_TEXT_CHARACTERS))
        .max(6)
        .nullable(),
      files: files.optional(),
    }),
    data: z.object({ files }),
  },
  downloadLanguageFile: {
    ...reading,
    ...fileReply,
    path: '/admin/brands/:brandId/language-files',
    summary: 'Every text in one language, as a gettext PO file',
    query: z.object({ language }),
  },
  uploadLanguageFile: {
    ...storing,
    path: '/admin/brands/:brandId/language-files',
    summary: "Add a gettext PO file's good texts to the draft's, and list the rest",
    files: { file: 'required' },
    maxFileBytes: MAX_LANGUAGE_FILE_BYTES,
    body: z.object({ language }),
    data: languageReport,
  },
});
