import type { BonusClaim } from '@pavilion/contract/bonus';
import { everyPage, pageOf } from '@pavilion/database';
import type { IdempotentRequest } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import type { BonusContext } from '../context';
import { tablesOf } from '../tables';
import { advance, type Claim, claimsOf, toBonusClaim } from './claim';
import { saveChanges } from './save-changes';

const BATCH = 500;

/** Ends those of the players' active claims that have expired, or whose player is on a break. */
export async function endDueClaims(context: BonusContext, playerIds: readonly number[]): Promise<void> {
  if (playerIds.length === 0) return;
  const { platform, ledger, others } = context;
  await platform.database.transaction((tx) =>
    ledger.withWallets(tx, { playerIds }, async (wallets) => {
      const claims = await claimsOf(tx.db, playerIds)
        .where('status', '=', 'active')
        .orderBy('id', 'desc')
        .execute();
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

/** False if none was due. */
export async function expireClaims(context: BonusContext): Promise<boolean> {
  const { database, clock } = context.platform;
  const due = await tablesOf(database.db)
    .selectFrom('bonus_claims')
    .select('player_id')
    .where('status', '=', 'active')
    .where('expires_at', '<=', clock.date())
    .orderBy('expires_at')
    .limit(BATCH)
    .execute();
  const playerIds = due.map((row) => row.player_id);
  await endDueClaims(context, playerIds);
  return due.length > 0;
}

/** It asks, and is not told, so that an exclusion on another brand or just before a crash is found as well. */
export async function stopClaimsOnBreak(context: BonusContext): Promise<void> {
  const { db } = context.platform.database;
  const active = tablesOf(db).selectFrom('bonus_claims').select('player_id').where('status', '=', 'active');
  for await (const rows of everyPage((page) => pageOf(db, active, 'player_id', page))) {
    if (rows.length === 0) return;
    const playerIds = rows.map((row) => row.player_id);
    const onBreak = await context.others().protection.restrictions.among(db, playerIds);
    await endDueClaims(context, [...onBreak.keys()]);
  }
}

export function cancelClaim(
  context: BonusContext,
  request: { playerId: number; idempotency: IdempotentRequest | null },
  claimId: number,
): Promise<BonusClaim> {
  return context.ledger.once(request, async (tx, wallets) => {
    const before = await claimsOf(tx.db, [request.playerId]).where('id', '=', claimId).executeTakeFirst();
    if (!before) throw new AppError('BONUS_NOT_FOUND');
    if (before.status !== 'active') throw new AppError('BONUS_NOT_ACTIVE');
    const after: Claim = { ...before, status: 'cancelled', endedAt: context.platform.clock.date() };
    await saveChanges(context, tx, wallets, [{ before, after }]);
    return toBonusClaim(after);
  });
}
