import type { BonusClaim } from '@pavilion/contract/bonus';
import { rowsOf } from '@pavilion/database';
import type { IdempotentRequest } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import type { BonusContext } from '../context';
import { advance } from './advance';
import { type Claim, claimsWhere, toBonusClaim } from './claim';
import { saveChanges } from './save-changes';

const BATCH = 500;

/** Ends those of the players' active claims that have expired, or whose player is on a break. */
export async function endDueClaims(context: BonusContext, playerIds: readonly number[]): Promise<void> {
  if (playerIds.length === 0) return;
  const { platform, ledger, others } = context;
  await platform.database.transaction((tx) =>
    ledger.withWallets(tx, { playerIds }, async (wallets) => {
      const claims = await claimsWhere(
        tx.db,
        sql`player_id = any(${playerIds}::int[]) and status = 'active'`,
      );
      const onBreak = await others().protection.restrictions.among(tx.db, playerIds);
      const now = platform.clock.date();
      const changes = claims
        .map((before) => ({
          before,
          after: advance(before, { now, isOnBreak: onBreak.has(before.playerId), hasOtherActive: false }),
        }))
        .filter(({ after }) => after.status !== 'active');
      await saveChanges(context, tx, wallets, changes);
    }),
  );
}

export async function expireClaims(context: BonusContext): Promise<void> {
  const { database, clock } = context.platform;
  const due = await rowsOf(
    database.db,
    sql<{ player_id: number }>`
      select player_id from bonus_claims where status = 'active' and expires_at <= ${clock.date()} order by expires_at limit ${BATCH}`,
  );
  await endDueClaims(
    context,
    due.map((row) => row.player_id),
  );
}

/** It asks, and is not told, so that an exclusion on another brand or just before a crash is found as well. */
export async function stopClaimsOnBreak(context: BonusContext): Promise<void> {
  const { db } = context.platform.database;
  for (let last: number | undefined = 0; last !== undefined;) {
    const rows: { player_id: number }[] = await rowsOf(
      db,
      sql<{ player_id: number }>`
        select player_id from bonus_claims where status = 'active' and player_id > ${last} order by player_id limit ${BATCH}`,
    );
    if (rows.length === 0) return;
    const playerIds = rows.map((row) => row.player_id);
    const onBreak = await context.others().protection.restrictions.among(db, playerIds);
    await endDueClaims(context, [...onBreak.keys()]);
    last = playerIds[BATCH - 1];
  }
}

export function cancelClaim(
  context: BonusContext,
  request: { playerId: number; idempotency: IdempotentRequest | null },
  claimId: number,
): Promise<BonusClaim> {
  return context.ledger.once(request, async (tx, wallets) => {
    const [before] = await claimsWhere(tx.db, sql`id = ${claimId} and player_id = ${request.playerId}`);
    if (!before) throw new AppError('BONUS_NOT_FOUND');
    if (before.status !== 'active') throw new AppError('BONUS_NOT_ACTIVE');
    const after: Claim = { ...before, status: 'cancelled', endedAt: context.platform.clock.date() };
    await saveChanges(context, tx, wallets, [{ before, after }]);
    return toBonusClaim(after);
  });
}
