import { MAX_ALERT_PLAYERS, type SeenBefore } from '@pavilion/contract/risk';
import { riskRoutes } from '@pavilion/contract/risk/schemas';
import { rowsOf } from '@pavilion/database';
import { type Api, coversBrand, requireBrand, type StaffSession } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import type { Context } from '../context';
import { tablesOf } from '../tables';
import { fileDetailsOf, IDENTITY_CHECKS, type IdentityCheck } from './files';
import { type Detail, fingerprintOf } from './marks';

async function othersWhoSent(
  context: Context,
  staff: StaffSession,
  field: string,
  detail: Detail,
): Promise<SeenBefore[]> {
  const { db } = context.database;
  const marks = await tablesOf(db)
    .selectFrom('account_marks')
    .select(['player_id', 'source_id'])
    .where('fingerprint', '=', fingerprintOf(context, detail))
    .where('player_id', '<>', detail.playerId)
    .orderBy('id')
    .limit(MAX_ALERT_PLAYERS)
    .execute();
  if (marks.length === 0) return [];
  const known = await context.players.byIds(
    db,
    marks.map((mark) => mark.player_id),
  );
  const by = marks.flatMap(({ player_id: playerId, source_id: requestId }) => {
    const player = known.get(playerId);
    if (!player || !requestId || !coversBrand(staff, player.brandId)) return [];
    return { playerId, username: player.username, brandId: player.brandId, requestId };
  });
  return [{ field, by, hiddenPlayers: marks.length - by.length }];
}

export function registerSeenBeforeRoute(api: Api, context: Context, catchUp: () => Promise<void>): void {
  const { db } = context.database;
  api.route(riskRoutes.kycSeenBefore, async ({ staff, params: { id } }) => {
    const [check] = await rowsOf(db, sql<IdentityCheck>`${IDENTITY_CHECKS} where id = ${id}`);
    if (!check) throw new AppError('NOT_FOUND');
    const { playerId, brandId } = check;
    requireBrand(staff, brandId, playerId);
    await catchUp();
    const said = (await context.others().kyc.identityMarks(db, [playerId])).find(
      ({ requestId }) => requestId === id,
    );
    const number: Detail = { playerId, sign: 'document', value: said?.document ?? '' };
    const items: SeenBefore[] = [];
    for (const [field, detail] of [
      ['documentNumber', number] as const,
      ...(await fileDetailsOf(context, check)),
    ])
      items.push(...(await othersWhoSent(context, staff, field, detail)));
    return { items };
  });
}
