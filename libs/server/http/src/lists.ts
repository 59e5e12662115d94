import { MAX_EXPORT_BYTES, MAX_EXPORT_ROWS, type RouteSpec, type StaffDays } from '@pavilion/contract';
import { exportRouteOf } from '@pavilion/contract/schemas';
import type { Page, Period } from '@pavilion/database';
import { AppError } from '@pavilion/runtime';
import { z } from 'zod';
import { type CsvCell, csvDownload, csvLines, type CsvStyle } from './csv';
import type { FileReply } from './file-reply';
import { periodOf } from './period';
import type { StaffSession } from './sessions';

type Reading<Row, Value> =
  { [Key in keyof Row]-?: Row[Key] extends Value ? Key : never }[keyof Row] | ((row: Row) => Value);

/** By header, a row's field or a function of it. `{ at }` is a time, which is written in the list's zone. */
export type CsvColumns<Row> = Record<
  string,
  Reading<Row, CsvCell> | { at: Reading<Row, string | null | undefined> }
>;

/** A list is a page, or all of it where it is always short. */
type List<Row> = Page<Row> | readonly Row[];
export type RowOf<Data> = Data extends { items: readonly (infer Row)[] } | readonly (infer Row)[]
  ? Row
  : never;

/** What a list's handler gets besides a route's context. */
export interface ListContext {
  /** The days asked for, as moments. Give it to `within`. */
  period: Period;
  timeZone: string;
  isExport: boolean;
}

interface Call {
  staff: StaffSession;
  params: unknown;
  query: StaffDays & { brandId?: string; by?: string; decimal?: CsvStyle['decimal'] };
}

interface Serving {
  route(spec: RouteSpec, handle: (call: never) => Promise<unknown>): void;
  timeZoneFor(spec: RouteSpec, staff: StaffSession, request: Omit<Call, 'staff'>): Promise<string>;
}

const ROWS_PER_READ = 1000;

function cellOf<Row>(row: Row, column: CsvColumns<Row>[string]): CsvCell {
  if (typeof column === 'function') return column(row);
  if (typeof column !== 'object') return row[column] as CsvCell;
  const at = typeof column.at === 'function' ? column.at(row) : (row[column.at] as string | null);
  return at ? new Date(at) : null;
}

/** All of it is read before any is sent, so that a list which is too long or fails halfway gives no file. */
export async function wholeListCsv<Row>(
  fileName: string,
  columns: CsvColumns<Row>,
  style: CsvStyle,
  read: (page: { cursor?: string; limit: number }) => Promise<List<Row>>,
): Promise<FileReply> {
  const header = Object.entries(columns).map(([name, column]) =>
    typeof column === 'object' ? `${name} (${style.timeZone})` : name,
  );
  const parts = [csvLines([header], style)];
  let [rows, bytes] = [0, 0];
  let cursor: string | undefined;
  do {
    const list = await read({ cursor, limit: ROWS_PER_READ });
    const { items, nextCursor } = 'items' in list ? list : { items: list, nextCursor: null };
    const cells = items.map((row) => Object.values(columns).map((column) => cellOf(row, column)));
    const lines = csvLines(cells, style);
    rows += items.length;
    bytes += Buffer.byteLength(lines);
    if (rows > MAX_EXPORT_ROWS || bytes > MAX_EXPORT_BYTES)
      throw new AppError('EXPORT_TOO_LARGE', {
        rows: MAX_EXPORT_ROWS.toLocaleString('en'),
        megabytes: MAX_EXPORT_BYTES / 1024 ** 2,
      });
    parts.push(lines);
    cursor = nextCursor ?? undefined;
  } while (cursor !== undefined);
  return csvDownload(fileName, parts);
}

/** `/admin/players/7/bets` gives `players-7-bets_BRAND_2030-06-01_2030-06-30.csv`. */
function fileNameOf({ path }: RouteSpec, { params, query }: Call): string {
  const list = path
    .replace(/^\/admin\//, '')
    .replace(/:(\w+)/g, (_all, name: string) => String((params as Record<string, unknown>)[name]));
  return `${[list, query.by, query.brandId, query.from, query.to].filter(Boolean).join('_')}.csv`;
}

/** Serves a list and its export from one handler, so that the two cannot differ in what they show or to whom. */
export function serveList<Row>(
  { route, timeZoneFor }: Serving,
  spec: RouteSpec,
  columns: CsvColumns<Row>,
  handle: (call: Call & ListContext) => Promise<List<Row>>,
): void {
  const cursorSchema = spec.query instanceof z.ZodObject && (spec.query.shape['cursor'] as z.ZodType);

  async function withPeriod(call: Call, isExport: boolean): Promise<Call & ListContext> {
    const timeZone = call.query.timeZone ?? (await timeZoneFor(spec, call.staff, call));
    return { ...call, isExport, timeZone, period: periodOf(call.query, timeZone) };
  }

  route(spec, async (call: Call) => handle(await withPeriod(call, false)));
  route(exportRouteOf(spec), async (call: Call): Promise<FileReply> => {
    const context = await withPeriod(call, true);
    function read({ cursor, limit }: { cursor?: string; limit: number }): Promise<List<Row>> {
      const page = {
        limit,
        cursor: cursor && cursorSchema ? cursorSchema.parse(cursor) : cursor,
      };
      return handle({ ...context, query: { ...call.query, ...page } });
    }
    const style = { timeZone: context.timeZone, decimal: call.query.decimal };
    return wholeListCsv(fileNameOf(spec, call), columns, style, read);
  });
}
