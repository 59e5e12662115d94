import type { StaffLogEntry, StaffLogFilter } from '@pavilion/contract/staff';
import { staffRoutes } from '@pavilion/contract/staff/schemas';
import { type Db, everyPage, mapPage, type Page, pageOf, type PageRequest } from '@pavilion/database';
import { type Api, type CsvCell, csvFile, type CsvRow, utcPeriod, visibleBrands } from '@pavilion/http';
import { sql } from 'kysely';
import { tablesOf } from '../tables';

const CSV_COLUMNS: Record<string, (entry: StaffLogEntry) => CsvCell> = {
  Id: ({ id }) => id,
  'Time (UTC)': ({ at }) => new Date(at),
  Staff: ({ username }) => username,
  Address: ({ address }) => address,
  Action: ({ action }) => action,
  Target: ({ target }) => target,
  Brand: ({ brandId }) => brandId,
  Player: ({ playerId }) => playerId,
  Reason: ({ reason }) => reason,
  Details: ({ details }) => details,
  Outcome: ({ outcome }) => outcome,
};

async function logPage(
  db: Db,
  brandIds: readonly string[] | null,
  { search, kind, playerId, cursor, limit, ...days }: StaffLogFilter & PageRequest,
): Promise<Page<StaffLogEntry>> {
  const { from, until } = utcPeriod(days);
  let select = tablesOf(db)
    .selectFrom('staff_log as entry')
    .leftJoin('staff_log_outcomes as ending', 'ending.id', 'entry.id')
    .selectAll('entry')
    .select(['outcome', 'brand_id as brandId', 'player_id as playerId']);
  if (brandIds) select = select.where('brand_id', 'in', brandIds);
  if (playerId) select = select.where('player_id', '=', playerId);
  if (from) select = select.where('at', '>=', from);
  if (until) select = select.where('at', '<', until);
  if (kind === 'refusals') select = select.where('outcome', '<>', 'done');
  else if (kind) select = select.where('target', kind === 'views' ? 'like' : 'not like', 'GET %');
  for (const word of search?.split(/\s+/) ?? [])
    select = select.where(
      sql<boolean>`strpos(lower(concat_ws(' ', username, action, target, details, reason, outcome)), lower(${word})) > 0`,
    );

  const page = await pageOf(db, select, 'id', { cursor, limit });
  return mapPage(page, ({ id, at, ...entry }) => ({ ...entry, id: Number(id), at: at.toISOString() }));
}

const csvRowOf = (entry: StaffLogEntry): CsvRow => Object.values(CSV_COLUMNS).map((cellOf) => cellOf(entry));

export function registerLogRoutes(api: Api, db: Db): void {
  api.route(staffRoutes.staffLog, ({ staff, query }) =>
    logPage(db, visibleBrands(staff, query.brandId), query),
  );
  api.route(staffRoutes.exportStaffLog, async ({ staff, query }) => {
    const brandIds = visibleBrands(staff, query.brandId);
    const pages = everyPage(async (page) =>
      mapPage(await logPage(db, brandIds, { ...query, ...page }), csvRowOf),
    );
    return csvFile('staff-log.csv', Object.keys(CSV_COLUMNS), pages);
  });
}
