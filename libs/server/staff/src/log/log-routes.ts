import type { StaffLogEntry, StaffLogFilter } from '@pavilion/contract/staff';
import { staffRoutes } from '@pavilion/contract/staff/schemas';
import type { Db } from '@pavilion/database';
import {
  allPages,
  type Api,
  csvFile,
  type KeyedPage,
  pageFrom,
  type PageRequest,
  STAFF_PAGE_SIZE,
  type StaffSession,
  utcPeriod,
  visibleBrands,
} from '@pavilion/http';
import { sql } from 'kysely';
import { tablesOf } from '../tables';

const HEADER = [
  'Id',
  'Time (UTC)',
  'Staff',
  'Address',
  'Action',
  'Target',
  'Brand',
  'Player',
  'Reason',
  'Details',
  'Outcome',
];

async function logPage(
  db: Db,
  brandIds: readonly string[] | null,
  { search, kind, playerId, cursor, limit = STAFF_PAGE_SIZE, ...days }: StaffLogFilter & PageRequest,
): Promise<KeyedPage<StaffLogEntry>> {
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
  if (cursor) select = select.where('entry.id', '<', BigInt(cursor));
  if (kind === 'refusals') select = select.where('outcome', '<>', 'done');
  else if (kind) select = select.where('target', kind === 'views' ? 'like' : 'not like', 'GET %');
  for (const word of search?.split(/\s+/) ?? [])
    select = select.where(
      sql<boolean>`strpos(lower(concat_ws(' ', username, action, target, details, reason, outcome)), lower(${word})) > 0`,
    );

  const rows = await select
    .orderBy('entry.id', 'desc')
    .limit(limit + 1)
    .execute();
  return pageFrom(
    rows.map(({ id, at, ...entry }) => ({ ...entry, id: Number(id), at: at.toISOString() })),
    limit,
  );
}

export function registerLogRoutes(api: Api, db: Db): void {
  const reader = (
    staff: StaffSession,
    filter: StaffLogFilter,
  ): ((page: PageRequest) => Promise<KeyedPage<StaffLogEntry>>) => {
    const brandIds = visibleBrands(staff, filter.brandId);
    return (page) => logPage(db, brandIds, { ...filter, ...page });
  };

  api.route(staffRoutes.staffLog, ({ staff, query }) => reader(staff, query)(query));
  api.route(staffRoutes.exportStaffLog, async ({ staff, query }) =>
    csvFile(
      'staff-log.csv',
      HEADER,
      allPages(reader(staff, query), (entry) => [
        entry.id,
        new Date(entry.at),
        entry.username,
        entry.address,
        entry.action,
        entry.target,
        entry.brandId,
        entry.playerId,
        entry.reason,
        entry.details,
        entry.outcome,
      ]),
    ),
  );
}
