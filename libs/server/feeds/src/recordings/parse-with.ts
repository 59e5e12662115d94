import { z } from 'zod';
import { RecordingError } from './errors';

/** Says which field is wrong, and how. */
export function parseWith<Data>(schema: z.ZodType<Data>, json: unknown, where = ''): Data {
  const { data, error } = schema.safeParse(json, { reportInput: true });
  const issue = error?.issues[0];
  if (!issue) return data as Data;
  const field = where + (z.core.toDotPath(issue.path) || 'the whole');
  const isMissing = issue.code === 'invalid_type' && issue.input === undefined;
  throw new RecordingError(isMissing ? `${field} is missing` : `${field} is wrong (${issue.message})`);
}

const MAX_NAME_LENGTH = 120;

export const name = z
  .string()
  .transform((text) => text.normalize().replace(/\s+/g, ' ').trim())
  .pipe(
    z
      .string()
      .min(1)
      .max(MAX_NAME_LENGTH)
      .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'it holds a control character'),
  );

/** A name that is only shown, so nothing is refused for it. */
export const label = name.nullish().catch(null);

/** Feeds themselves write some numbers as strings. */
export const numeric = (schema: z.ZodNumber): z.ZodType<number> =>
  z.preprocess(
    (value) => (typeof value === 'string' && /^\s*[+-]?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value),
    schema,
  );

export const NOT_A_MOMENT = { error: 'expected a time with its zone, such as 2030-06-01T14:00:00Z' };

/** With its zone, as milliseconds since 1970. */
export const moment = z
  .string()
  .trim()
  .transform((text) => text.replace(/(?<=\d) (?=\d)/, 'T').replace(/([+-]\d\d)(\d\d)$/, '$1:$2'))
  .pipe(z.iso.datetime({ offset: true, ...NOT_A_MOMENT }))
  .transform((text) => Date.parse(text));
