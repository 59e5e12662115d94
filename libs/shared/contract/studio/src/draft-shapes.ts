import { brandDefinitionSchema } from '@pavilion/contract/schemas';
import { z } from 'zod';

/** The top-level fields of a definition that the studio edits. */
export const brandField = brandDefinitionSchema.omit({ id: true, ownLegalPages: true }).keyof();
export type BrandField = z.infer<typeof brandField>;

/** Whole values, by field. Null returns a field to its default, or to what the brand's source says. */
export const brandChanges = z.partialRecord(brandField, z.unknown());

/** `source` is a brand app. The studio can change its look and words, and its rules stay in its code. */
const origin = z.enum(['studio', 'source']);

export const studioBrandSchema = z.object({
  id: z.string(),
  name: z.string(),
  icon: z.string(),
  heroArt: z.string().optional(),
  origin,
  isPublished: z.boolean(),
  hasChanges: z.boolean(),
});
export type StudioBrand = z.infer<typeof studioBrandSchema>;

const checklistItem = z.object({ text: z.string(), isMet: z.boolean(), field: brandField.optional() });
export type ChecklistItem = z.infer<typeof checklistItem>;

export const draftSchema = z.object({
  id: z.string(),
  origin,
  /** Rises with each save. */
  revision: z.number(),
  definition: brandDefinitionSchema,
  /** What players see. Null until a studio brand is first published. */
  published: brandDefinitionSchema.nullable(),
  /** How many times it has been published in the studio. */
  version: z.number(),
  /** Where the draft differs from what is published. */
  changedFields: z.array(brandField),
  /** What this member of staff cannot change on this brand, each with the reason. */
  lockedFields: z.partialRecord(brandField, z.string()),
  /** The pictures that Pavilion draws from the name and colours, and redraws when those change. */
  drawnFields: z.array(brandField),
  /** Every item must be met before publishing. Play money usually has none. */
  checklist: z.array(checklistItem),
  /** On any host of this server. */
  previewPath: z.string(),
});
export type Draft = z.infer<typeof draftSchema>;

export const brandVersionSchema = z.object({
  version: z.number(),
  publishedAt: z.string(),
  publishedBy: z.string(),
  /** The version that this one went back to. */
  restores: z.number().nullable(),
  /** Against the version before, each with whoever last saved that field. */
  changes: z.array(z.object({ field: brandField, by: z.string(), before: z.unknown(), after: z.unknown() })),
});
export type BrandVersion = z.infer<typeof brandVersionSchema>;
