import type { AlertKind, AlertOutcome } from '@pavilion/contract/risk';
import type { Db } from '@pavilion/database';
import { coversBrand, requireBrand, type StaffSession, visibleBrands } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Context } from '../context';
import { forgetDealings } from '../exchange/pair-markets';
import { underScanLock } from '../scan/lock';
import { type AlertRow, type Tables, tablesOf } from '../tables';
import { isOpen } from './store';

const STATUSES = {
  open: sql<boolean>`reviewed_at is null`,
  holding: sql<boolean>`reviewed_at is null and held_ids <> '{}'`,
  reviewed: sql<boolean>`reviewed_at is not null`,
  all: sql<boolean>`true`,
};

interface Filter {
  status: keyof typeof STATUSES;
  brandId?: string;
  kind?: AlertKind;
}

type AlertList = SelectQueryBuilder<Tables, 'alerts', object>;

export function alertsFor(db: Db, staff: StaffSession, { status, brandId, kind }: Filter): AlertList {
  const brandIds = visibleBrands(staff, brandId);
  const list = tablesOf(db)
    .selectFrom('alerts')
    .where(STATUSES[status])
    .where((row) => row.and({ kind }));
  return brandIds ? list.where(sql<boolean>`brand_ids && ${brandIds}::text[]`) : list;
}

export const countOf = (list: AlertList): Promise<{ count: number }> =>
  list.select(sql<number>`count(*)::int`.as('count')).executeTakeFirstOrThrow();

/** NOT_FOUND unless one of its players is of the reader's brands. */
export async function findAlert(
  { players }: Context,
  db: Db,
  staff: StaffSession,
  which: { id: number; kind?: AlertKind },
): Promise<AlertRow> {
  const row = await tablesOf(db)
    .selectFrom('alerts')
    .selectAll()
    .where((each) => each.and(which))
    .executeTakeFirstOrThrow(() => new AppError('NOT_FOUND'));
  const known = await players.byIds(db, row.player_ids);
  const all = row.player_ids.flatMap((id) => known.get(id) ?? []);
  const subject = all.find(({ brandId }) => coversBrand(staff, brandId)) ?? all[0];
  if (!subject) throw new AppError('NOT_FOUND');
  requireBrand(staff, subject.brandId, subject.id);
  return row;
}

interface Review {
  readonly outcome: AlertOutcome | null;
  readonly reason: string;
  readonly revision?: number;
}

/** Null if somebody has reviewed it already. */
export const reviewAlert = (
  context: Context,
  staff: StaffSession,
  which: { id: number; kind?: AlertKind },
  { outcome, reason, revision }: Review,
): Promise<AlertRow | null> =>
  underScanLock(context, async ({ db }) => {
    const row = await findAlert(context, db, staff, which);
    if (!row.brand_ids.every((brandId) => coversBrand(staff, brandId)))
      throw new AppError('ALERT_SPANS_BRANDS');
    if (!isOpen(row)) return null;
    if (revision !== undefined && revision !== row.revision) throw new AppError('ALERT_CHANGED');
    if (row.kind === 'money_passed') await forgetDealings(db, row.player_ids);
    return tablesOf(db)
      .updateTable('alerts')
      .set({ reviewed_at: context.clock.date(), reviewed_by: staff.username, outcome, note: reason })
      .where('id', '=', row.id)
      .returningAll()
      .executeTakeFirstOrThrow();
  });
