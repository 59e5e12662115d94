import { z } from 'zod';
import type { FeatureId } from './brand';
import type { StaffRole } from './staff-roles';
import { fitsAsSeen, storedLengthFor } from './typed-text';

/**
 * Who may call a route. `open` needs neither a brand nor a token, `visitor` a brand,
 * `player` a token of that brand, and `staff` a staff token.
 */
type Access = 'open' | 'visitor' | 'player' | 'staff';

export interface RouteSpec {
  readonly method: 'GET' | 'POST';
  /** Under /api, with `:name` for a parameter. */
  readonly path: string;
  readonly summary: string;
  readonly access: Access;
  /** The staff roles that may call it besides `admin`. Left out, only `admin` may. */
  readonly roles?: readonly StaffRole[];
  /** It changes what brands share, so staff who are limited to some brands are refused. */
  readonly allBrands?: true;
  /** What it asks the guard for. */
  readonly guarded?: 'stake' | 'deposit' | 'withdrawal';
  /** Refused from a country that the brand does not serve, as stakes and deposits are. */
  readonly inAllowedCountry?: true;
  /** Refused for brands that leave this feature out. */
  readonly feature?: FeatureId;
  /** Still answers while the brand is not live. */
  readonly duringMaintenance?: true;
  /** Whether a draft's preview may call it. Left out, all may but a visitor's POST. */
  readonly inPreview?: boolean;
  /** Counted apart, so that other requests cannot use up its rate. A `protective` route stops a loss or a harm. */
  readonly rate?: 'protective' | 'sign-in';
  /** Moves money, and so honours the Idempotency-Key header. */
  readonly idempotent?: true;
  /** A schema message that is an error code makes the refusal carry that code. */
  readonly body?: z.ZodType;
  readonly query?: z.ZodType;
  readonly params?: z.ZodType;
  /** It takes multipart forms, with these files. `body` checks the other fields, which arrive as text. JSON works too. */
  readonly files?: Readonly<Record<string, 'required' | 'optional'>>;
  /** Of each file. Left out, MAX_UPLOAD_BYTES. */
  readonly maxFileBytes?: number;
  /** The handler gets the body's exact bytes, of any content type, to check a signature. Give it no `body`. */
  readonly rawBody?: true;
  /** A `bare` reply is the data with no envelope, for another party's protocol. For a `file`, spread `fileReply`. */
  readonly replies?: 'bare' | 'file';
  /**
   * Makes it a staff list, and says of what: `deposits`. It takes `staffListQuery`, is served with `api.list`,
   * and has a second route, `PATH/export`, which gives all of it as CSV.
   */
  readonly exports?: string;
  /** Who may export the list, if fewer than may read it. */
  readonly exportRoles?: readonly StaffRole[];
  /** The `data` of a success. */
  readonly data: z.ZodType;
}

export const fileReply = { replies: 'file', data: z.file() } as const;

/** With `comma`, a CSV file suits the spreadsheets of countries that write 12,5: it has semicolons between cells. */
export const csvQuery = z.object({ decimal: z.enum(['point', 'comma']).optional() });

/** The route that exports a list. It takes the list's filters, and has no pages. */
export function exportRouteOf({ exports, exportRoles, ...list }: RouteSpec): RouteSpec {
  const fields = list.query instanceof z.ZodObject ? Object.entries(list.query.shape) : [];
  const filters = Object.fromEntries(fields.filter(([name]) => name !== 'cursor' && name !== 'limit'));
  return {
    ...list,
    ...fileReply,
    path: `${list.path}/export`,
    summary: `Export ${exports}`,
    roles: exportRoles ?? list.roles,
    query: csvQuery.extend(filters),
  };
}

/** Adds the route that exports each list. */
export function defineRoutes<const Routes extends Record<string, RouteSpec>>(routes: Routes): Routes {
  const lists = Object.entries(routes).filter(([, spec]) => spec.exports);
  return {
    ...routes,
    ...Object.fromEntries(lists.map(([name, spec]) => [`${name}Export`, exportRouteOf(spec)])),
  };
}

const MAX_ROW_ID = 2 ** 31 - 1;

/** A number, or its digits as they arrive in a path or query. */
export const wholeNumber = (min: number, max: number): z.ZodType<number> =>
  z.preprocess(
    (value) => (typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value),
    z.number().int().min(min).max(max),
  );

export const rowId = wholeNumber(1, MAX_ROW_ID);
export const longRowId = wholeNumber(1, Number.MAX_SAFE_INTEGER);

/** One trimmed line. PostgreSQL cannot store NUL or half of a surrogate pair. */
export const textLine = (maxLength: number): z.ZodString =>
  z
    .string()
    .trim()
    .min(1)
    .max(maxLength)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'must be one line of plain text');

/** A player's own words, with their length counted as it is seen. */
export const upToAsSeen = (max: number, schemaOf: (maxLength: number) => z.ZodString): z.ZodString =>
  schemaOf(storedLengthFor(max))
    .refine((text) => fitsAsSeen(text, max), `must have at most ${max} characters`)
    .describe(`Up to ${max} characters, counted as they are seen`);

export const errorBodySchema = z.object({
  error: z.literal(true),
  code: z.string(),
  message: z.string(),
  params: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
});
