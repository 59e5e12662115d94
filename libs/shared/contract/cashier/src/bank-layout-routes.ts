import { textLine } from '@pavilion/contract/schemas';
import { z } from 'zod';
import {
  COLUMN_ROLES,
  MAX_BANK_STATEMENT_COLUMNS,
  MAX_LAYOUT_WORD_LENGTH,
  MAX_LAYOUT_WORDS,
  SINGLE_ROLES,
  WORD_MEANINGS,
} from './bank-import';

/** How to read one kind of statement. */
export const bankLayoutSchema = z.object({
  /** One for each column, from the left. */
  roles: z
    .array(z.enum(COLUMN_ROLES))
    .max(MAX_BANK_STATEMENT_COLUMNS)
    .refine(
      (roles) => SINGLE_ROLES.every((role) => roles.indexOf(role) === roles.lastIndexOf(role)),
      `must name each of these once at most: ${SINGLE_ROLES.join(', ')}`,
    ),
  /** They explain unknown words, and never overrule a known one. */
  words: z
    .array(z.object({ word: textLine(MAX_LAYOUT_WORD_LENGTH), meaning: z.enum(WORD_MEANINGS) }))
    .max(MAX_LAYOUT_WORDS),
  decimalMark: z.enum(['point', 'comma']).optional(),
  /** Of the lines that name none. */
  currency: z
    .string()
    .regex(/^[A-Z]{3,4}$/, 'must be a code such as INR')
    .optional(),
  /** Staff vouch that the export lists only money received. */
  onlyMoneyIn: z.boolean().optional(),
});
export type BankLayout = z.infer<typeof bankLayoutSchema>;

/** A form's fields arrive as text. */
export const bankLayoutAsText = z.preprocess((value: string | BankLayout) => {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}, bankLayoutSchema);

export const savedBankLayoutSchema = z.object({
  id: z.number(),
  name: z.string(),
  /** Null is every brand. */
  brandId: z.string().nullable(),
  savedBy: z.string(),
  savedAt: z.string(),
});
export type SavedBankLayout = z.infer<typeof savedBankLayoutSchema>;

export const bankReadingSchema = z.object({
  /** A workbook's sheets, and the place among them of the one that was read. */
  sheets: z.array(z.string()),
  sheet: z.number(),
  /** 0 if the file has no headings. */
  headerLine: z.number(),
  headings: z.array(z.string()),
  /** The top of the file, to choose the headings from. */
  topLines: z.array(z.object({ line: z.number(), text: z.string() })),
  firstRows: z.array(z.object({ line: z.number(), cells: z.array(z.string()) })),
  /** What a layout is saved under, and recognised by. */
  signature: z.string(),
  layout: bankLayoutSchema,
  /** Nothing is proposed while the layout is `unknown`. */
  source: z.enum(['headings', 'saved', 'staff', 'unknown']),
  saved: savedBankLayoutSchema.nullable(),
  /** The values of direction and status columns that only staff can explain. */
  unknownWords: z.array(z.object({ word: z.string(), role: z.enum(['direction', 'status']) })),
});
export type BankReading = z.infer<typeof bankReadingSchema>;
