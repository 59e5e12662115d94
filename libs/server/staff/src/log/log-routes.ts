import type { StaffLogEntry, StaffLogFilter } from '@pavilion/contract/staff';
import { staffRoutes } from '@pavilion/contract/staff/schemas';
import {
  type Db,
  mapPage,
  type Page,
  pageOf,
  type PageRequest,
  type Period,
  within,
} from '@pavilion/database';
import { type Api, type CsvColumns, visibleBrands } from '@pavilion/http';
import { sql } from 'kysely';
import { tablesOf } from '../tables';

const COLUMNS: CsvColumns<StaffLogEntry> = {
  Id: 'id',
  Time: { at: 'at' },
  Staff: 'username',
  Address: 'address',
  Action: 'action',
  Target: 'target',
  Brand: 'brandId',
  Player: 'playerId',
  Reason: 'reason',
  Details: 'details',
  Outcome: 'outcome',
};

async function logPage(
  db: Db,
  brandIds: readonly string[] | null,
  { search, kind, playerId, cursor, limit }: StaffLogFilter & PageRequest,
  period: Period,
): Promise<Page<StaffLogEntry>> {
  let select = tablesOf(db)
    .selectFrom('staff_log as entry')
    .leftJoin('staff_log_outcomes as ending', 'ending.id', 'entry.id')
    .selectAll('entry')
    .select(['outcome', 'brand_id as brandId', 'player_id as playerId'])
    .where(within('at', period));
  if (brandIds) select = select.where('brand_id', 'in', brandIds);
  if (playerId) select = select.where('player_id', '=', playerId);
  if (kind === 'refusals') select = select.where('outcome', '<>', 'done');
  else if (kind) select = select.where('target', kind === 'views' ? 'like' : 'not like', 'GET %');
  for (const word of search?.split(/\s+/) ?? [])
    select = select.where(
      sql<boolean>`strpos(lower(concat_ws(' ', username, action, target, details, reason, outcome)), lower(${word})) > 0`,
    );

  const page = await pageOf(db, select, 'id', { cursor, limit });
  return mapPage(page, ({ id, at, ...entry }) => ({ ...entry, id: Number(id), at: at.toISOString() }));
}

export function registerLogRoutes(api: Api, db: Db): void {
  api.list(staffRoutes.staffLog, COLUMNS, ({ staff, query, period }) =>
    logPage(db, visibleBrands(staff, query.brandId), query, period),
  );
}
