import { z } from 'zod';
import { PAGE_CONDITIONS, PAGE_FIGURES, PAGE_GAPS, PAGE_MAX, type PageText } from './page-text';
import { PAGE_LINK, readRichText } from './rich-text';

const MAX_FIRST_NUMBER = 9999;

const isAmong = (names: readonly string[], name: string): boolean => names.includes(name);

const text = z
  .string()
  .max(PAGE_MAX.characters, { error: `must have ${PAGE_MAX.characters} characters at most`, abort: true })
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'must be one paragraph of plain text')
  .superRefine((value, context) => {
    for (const { text, isGap, link } of readRichText(value)) {
      if (isGap && !isAmong(PAGE_GAPS, text))
        context.addIssue(`has {{${text}}}, which the site cannot fill in`);
      if (link && !PAGE_LINK.test(link))
        context.addIssue(
          `links to ${link}, which is not a path on the site, or an https:, mailto: or tel: address`,
        );
    }
  });

const only = z
  .string()
  .max(200)
  .refine(
    (names) => names.split(' ').every((name) => isAmong(PAGE_CONDITIONS, name)),
    `must be among ${PAGE_CONDITIONS.join(', ')}`,
  );

const list = z.array(text).max(PAGE_MAX.blocks);

const specialBlock = z
  .strictObject({
    only,
    question: text,
    text,
    note: text,
    list,
    from: z.number().int().min(0).max(MAX_FIRST_NUMBER),
    figure: z
      .string()
      .refine((name) => isAmong(PAGE_FIGURES, name), `must be one of ${PAGE_FIGURES.join(', ')}`),
  })
  .partial();

const section = z.strictObject({
  id: z.string().regex(/^[a-z\d][a-z\d-]{0,59}$/, 'must be up to 60 lower-case letters, digits or dashes'),
  title: text,
  only: only.optional(),
  body: z.array(z.union([text, list, specialBlock])).max(PAGE_MAX.blocks),
});

export const pageTextSchema: z.ZodType<PageText, PageText> = z
  .strictObject({ title: text, lead: text, sections: z.array(section).max(PAGE_MAX.sections) })
  .refine(
    ({ sections }) => new Set(sections.map(({ id }) => id)).size === sections.length,
    'has two sections with one id',
  )
  .refine(
    (page) => new TextEncoder().encode(JSON.stringify(page)).length <= PAGE_MAX.bytes,
    `must be ${PAGE_MAX.bytes / 1000} kB at most`,
  );
