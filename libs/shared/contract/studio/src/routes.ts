import { FEATURE_IDS, FOCUSES } from '@pavilion/contract';
import {
  defineRoutes,
  fileReply,
  languageTag,
  staffDaysQuery,
  textLine,
  uploadedFontSchema,
  wholeNumber,
} from '@pavilion/contract/schemas';
import { MAX_BRAND_PICTURE_BYTES } from '@pavilion/contract/site';
import { z } from 'zod';
import { MAX_BRAND_EXPORT_BYTES, MAX_FONT_BYTES } from './constants';
import { brandChanges, brandVersionSchema, draftSchema, studioBrandSchema } from './draft-shapes';

const params = z.object({ brandId: textLine(30) });
const reading = { method: 'GET', access: 'staff', params } as const;
const changing = { method: 'POST', access: 'staff', params } as const;
const creating = { method: 'POST', access: 'staff', allBrands: true } as const;
const created = z.object({ id: z.string() });
const version = wholeNumber(0, 1_000_000);

export const studioRoutes = defineRoutes({
  studioBrands: {
    method: 'GET',
    path: '/admin/studio',
    summary: 'Every brand, drafts included',
    access: 'staff',
    data: z.array(studioBrandSchema),
  },
  createBrand: {
    ...creating,
    path: '/admin/brands',
    summary: 'Start a brand as a draft',
    files: { logo: 'optional' },
    maxFileBytes: MAX_BRAND_PICTURE_BYTES,
    body: z.object({
      name: textLine(200),
      accent: textLine(200),
      focus: z.enum(FOCUSES).optional(),
      defaultLanguage: languageTag.optional(),
      features: z.array(z.enum(FEATURE_IDS)).optional(),
    }),
    data: created,
  },
  importBrand: {
    ...creating,
    path: '/admin/brands/import',
    summary: 'Take an exported brand in, as a draft',
    files: { file: 'required' },
    maxFileBytes: MAX_BRAND_EXPORT_BYTES,
    /** With a name it arrives as a copy under that name, without its domains. */
    body: z.object({ name: textLine(200).optional() }),
    data: created,
  },
  exportBrand: {
    ...reading,
    ...fileReply,
    path: '/admin/brands/:brandId/export',
    summary: 'A brand with its pictures, pages and texts, as one file',
  },
  brandDraft: {
    ...reading,
    path: '/admin/brands/:brandId/draft',
    summary: "A brand's draft, and what it lacks before it can be published",
    data: draftSchema,
  },
  saveBrandDraft: {
    ...changing,
    path: '/admin/brands/:brandId/draft',
    summary: 'Change fields of the draft, unless a colleague has changed those that were seen',
    body: z.object({ changes: brandChanges, seen: brandChanges.optional() }),
    data: draftSchema,
  },
  discardBrandDraft: {
    ...changing,
    path: '/admin/brands/:brandId/draft/discard',
    summary: 'Drop what has not been published. A brand that never was is deleted',
    body: z.object({ revision: z.number().int().optional() }),
    data: draftSchema.nullable(),
  },
  renewPreviewLink: {
    ...changing,
    path: '/admin/brands/:brandId/preview-link',
    summary: 'Make a new preview link, which ends the old one',
    body: z.object({}),
    data: draftSchema,
  },
  publishBrand: {
    ...changing,
    path: '/admin/brands/:brandId/publish',
    summary: 'Publish the draft, unless it has changed since this revision',
    body: z.object({ revision: z.number().int().optional() }),
    data: draftSchema,
  },
  brandVersions: {
    ...reading,
    path: '/admin/brands/:brandId/versions',
    summary: 'What was published, newest first',
    exports: "a brand's history",
    query: staffDaysQuery.extend({ limit: wholeNumber(1, 100).optional(), cursor: version.optional() }),
    data: z.object({ items: z.array(brandVersionSchema), nextCursor: z.string().nullable() }),
  },
  restoreBrandVersion: {
    ...changing,
    path: '/admin/brands/:brandId/restore',
    summary: "Publish an earlier version again. Version 0 is a brand app's source",
    body: z.object({ version, seenVersion: version.optional() }),
    data: draftSchema,
  },
  uploadBrandLogo: {
    ...changing,
    path: '/admin/brands/:brandId/logos',
    summary: "Make one picture readable in both of the draft's themes. A squarish one also gives an icon",
    files: { picture: 'required' },
    maxFileBytes: MAX_BRAND_PICTURE_BYTES,
    body: z.object({}),
    data: z.object({ logos: z.object({ dark: z.string(), light: z.string() }), icon: z.string().optional() }),
  },
  uploadBrandFont: {
    ...changing,
    path: '/admin/brands/:brandId/fonts',
    summary: 'Upload a WOFF2 font',
    files: { font: 'required' },
    maxFileBytes: MAX_FONT_BYTES,
    body: z.object({}),
    data: uploadedFontSchema,
  },
});
