import { PREVIEW_BRAND_ID } from '@pavilion/contract';
import type { PlayerErasure } from '@pavilion/contract/staff';
import { staffRoutes } from '@pavilion/contract/staff/schemas';
import { anyOf, pageOf, within } from '@pavilion/database';
import { type Api, type CsvColumns, type StaffSession, visibleBrands } from '@pavilion/http';
import type { KnownPlayer } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import type { Context } from '../context';
import { type ErasureRow, tablesOf } from '../tables';
import { holdsRealMoney, tryErasure, waitsFor } from './erase';
import { retentionYearsOf, yearsAfter } from './retention';

const CLOSED_BECAUSE = 'The player is to be erased';

const COLUMNS: CsvColumns<PlayerErasure> = {
  Player: 'playerId',
  Brand: 'brandId',
  Asked: { at: 'askedAt' },
  Staff: 'askedBy',
  Reason: 'reason',
  Due: { at: 'dueAt' },
  Erased: { at: 'erasedAt' },
  'Waits for': ({ waitsFor }) => waitsFor.join('; '),
};

export function registerErasureRoutes(api: Api, context: Context): void {
  const { clock, players, playerFor, others } = context;
  const { db } = context.database;
  const erasures = tablesOf(db).selectFrom('erasures');

  const yearsFor = async (player: KnownPlayer): Promise<number | null> =>
    (await holdsRealMoney(db, player)) ? retentionYearsOf(db, player.brandId) : null;

  const viewOf = async (row: ErasureRow, player?: KnownPlayer): Promise<PlayerErasure> => ({
    id: row.id,
    playerId: row.player_id,
    brandId: row.brand_id,
    username: player?.username ?? '',
    askedAt: row.asked_at.toISOString(),
    askedBy: row.asked_by,
    reason: row.reason,
    dueAt: row.due_at.toISOString(),
    erasedAt: row.erased_at?.toISOString() ?? null,
    waitsFor: player ? await waitsFor(context, db, player) : [],
  });

  function shownTo(staff: StaffSession, brandId?: string, status?: string): typeof erasures {
    const brandIds = visibleBrands(staff, brandId);
    let shown = erasures.where('brand_id', '<>', PREVIEW_BRAND_ID);
    if (brandIds) shown = shown.where('brand_id', '=', anyOf(brandIds));
    if (status) shown = shown.where('erased_at', status === 'erased' ? 'is not' : 'is', null);
    return status === 'overdue' ? shown.where('due_at', '<=', clock.date()) : shown;
  }

  api.route(staffRoutes.erasePlayer, async ({ staff, params, body: { reason } }) => {
    const player = await playerFor(staff, params.id);
    // First, and apart: it cancels unmatched bets, and markets are locked before anything of a player's.
    await others().protection.closeAccount(player.id, { username: staff.username, reason: CLOSED_BECAUSE });
    const dueAt = yearsAfter(clock.date(), (await yearsFor(player)) ?? 0);
    const request = {
      reason,
      asked_by: staff.username,
      asked_at: clock.date(),
      due_at: dueAt,
      check_at: dueAt,
    };
    await tablesOf(db)
      .insertInto('erasures')
      .values({ player_id: player.id, brand_id: player.brandId, ...request })
      .onConflict((asked) => asked.column('player_id').doNothing())
      .execute();
    const row = await tryErasure(context, player.id);
    if (!row) throw new AppError('ERASURE_NOT_WAITING');
    return row.erased_at ? { erasedAt: row.erased_at.toISOString() } : { dueAt: row.due_at.toISOString() };
  });

  api.route(staffRoutes.callOffErasure, async ({ staff, params }) => {
    const { id } = await playerFor(staff, params.id);
    return tablesOf(db)
      .deleteFrom('erasures')
      .where('player_id', '=', id)
      .where('erased_at', 'is', null)
      .returning('player_id as id')
      .executeTakeFirstOrThrow(() => new AppError('ERASURE_NOT_WAITING'));
  });

  api.route(staffRoutes.playerErasure, async ({ staff, params }) => {
    const player = await playerFor(staff, params.id);
    const row = await erasures.selectAll().where('player_id', '=', player.id).executeTakeFirst();
    const retentionYears = await yearsFor(player);
    if (!row) return { erasure: null, retentionYears };
    const { reason: _reason, ...erasure } = await viewOf(row, player);
    return { erasure, retentionYears };
  });

  api.list(staffRoutes.erasures, COLUMNS, async ({ staff, query, period }) => {
    const list = shownTo(staff, query.brandId, query.status).selectAll().where(within('asked_at', period));
    const { items: rows, nextCursor } = await pageOf(db, list, 'id', query);
    const known = await players.byIds(
      db,
      rows.map((row) => row.player_id),
    );
    const items: PlayerErasure[] = [];
    for (const row of rows) items.push(await viewOf(row, known.get(row.player_id)));
    return { items, nextCursor };
  });

  api.route(staffRoutes.overdueErasures, ({ staff, query }) =>
    shownTo(staff, query.brandId, 'overdue')
      .select(sql<number>`count(*)::int`.as('count'))
      .executeTakeFirstOrThrow(),
  );
}
