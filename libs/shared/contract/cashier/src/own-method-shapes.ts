import { textLine, wordingUpTo } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { MAX_OWN_INSTRUCTIONS_LENGTH, MAX_OWN_LABEL_LENGTH, MAX_OWN_LINES, OWN_FORMATS } from './own-methods';

export const ownMethodCode = z.templateLiteral(['own_', z.string().regex(/^[\da-f]{8}$/)]);
/** It stays with a field through renaming and reordering, so that saved details still fit. */
export const ownFieldId = z
  .string()
  .regex(/^f_[a-z\d]{1,12}$/, 'must be f_ and up to 12 small letters or digits');

const label = wordingUpTo(MAX_OWN_LABEL_LENGTH).refine(
  (wording) => Object.keys(wording).length > 0,
  'must be given in at least one language',
);
const format = z.enum(OWN_FORMATS);

const receivingLineSchema = z.object({ label, format, value: textLine(200).or(z.literal('')) });
export type ReceivingLine = z.infer<typeof receivingLineSchema>;

const ownFieldSchema = z.object({ id: ownFieldId, label, format, optional: z.boolean() });
export type OwnField = z.infer<typeof ownFieldSchema>;

export const ownMethodFaceSchema = z.object({
  name: label,
  /** Where a deposit is sent. */
  receiving: z.array(receivingLineSchema).max(MAX_OWN_LINES),
  /** What a withdrawal asks for. */
  fields: z
    .array(ownFieldSchema)
    .max(MAX_OWN_LINES)
    .refine(
      (fields) => new Set(fields.map(({ id }) => id)).size === fields.length,
      'must each have their own id',
    ),
  // Last, so that the staff log cuts a long one short, and not the account.
  instructions: wordingUpTo(MAX_OWN_INSTRUCTIONS_LENGTH),
});

/** An own method as a player is shown it. A request and saved details keep a copy, which no later edit reaches. */
export const shownOwnMethodSchema = ownMethodFaceSchema.extend({
  /** Its name in the brand's default language. */
  title: z.string(),
});
export type ShownOwnMethod = z.infer<typeof shownOwnMethodSchema>;
