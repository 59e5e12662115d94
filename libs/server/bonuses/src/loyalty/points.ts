import { MIN_POINTS_TO_CONVERT, POINTS_PER_UNIT } from '@pavilion/contract/bonus';
import { type Db, insertAll, rowsOf } from '@pavilion/database';
import type { IdempotentRequest } from '@pavilion/http';
import { cashOf, house, type LockedWallets } from '@pavilion/ledger';
import { type Amount, amount, amountToNumber, subtract, wholeUnits } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import { type BonusContext, isOnBreak } from '../context';
import { recordCosts } from '../costs';
import { tablesOf } from '../tables';
import { valueOfPoints } from './rates';

/** This account counts points, not money. What they cost is in `loyalty`. */
const POINTS = house('points');

/** Takes a change for each player, which is below zero after a reversal. */
export async function addPoints(
  db: Db,
  wallets: LockedWallets,
  changes: ReadonlyMap<number, Amount>,
): Promise<void> {
  const changed = [...changes].filter(([, points]) => points !== 0n);
  if (changed.length === 0) return;
  const insert = insertAll('loyalty_accounts', changed, {
    player_id: ['int', ([playerId]) => playerId],
    brand_id: ['text', ([playerId]) => wallets.get(playerId).brandId],
    earned: ['bigint', ([, points]) => points],
  });
  const accounts = await rowsOf(
    db,
    sql<{ playerId: number; points: Amount; version: number }>`
      ${insert} on conflict (player_id) do update
      set earned = loyalty_accounts.earned + excluded.earned, version = loyalty_accounts.version + 1
      returning player_id as "playerId", greatest(earned - converted, 0) as points, version`,
  );
  const entries = accounts.map(({ playerId, points, version }) => {
    const change = subtract(points, wallets.get(playerId).wicket);
    return wallets.entryFor(playerId, `loyalty:${playerId}:${version}`, 'loyalty_points', [
      { source: POINTS, destination: { playerId, part: 'wicket' }, amount: change },
    ]);
  });
  await wallets.post(entries);
}

export function convertPoints(
  context: BonusContext,
  request: { playerId: number; idempotency: IdempotentRequest | null },
  seen?: number,
): Promise<{ points: number; amount: number }> {
  const { playerId } = request;
  return context.ledger.once(request, async ({ db }, wallets) => {
    const { wicket } = wallets.get(playerId);
    if (await isOnBreak(context, db, playerId)) throw new AppError('BONUS_ON_BREAK');
    const cash = valueOfPoints(wicket);
    if (seen !== undefined && seen !== amountToNumber(cash))
      throw new AppError('LOYALTY_POINTS_CHANGED', { amount: amountToNumber(cash) });
    if (wicket < wholeUnits(MIN_POINTS_TO_CONVERT))
      throw new AppError('LOYALTY_TOO_FEW_POINTS', { min: MIN_POINTS_TO_CONVERT });
    const points = amount(cash * BigInt(POINTS_PER_UNIT));
    const { version } = await tablesOf(db)
      .updateTable('loyalty_accounts')
      .set((eb) => ({ converted: eb('converted', '+', points), version: eb('version', '+', 1) }))
      .where('player_id', '=', playerId)
      .returning('version')
      .executeTakeFirstOrThrow();
    await wallets.post([
      wallets.entryFor(playerId, `loyalty:${playerId}:${version}`, 'loyalty_conversion', [
        { source: { playerId, part: 'wicket' }, destination: POINTS, amount: points },
        { source: house('loyalty'), destination: cashOf(playerId), amount: cash },
      ]),
    ]);
    await recordCosts(db, [{ playerId, amount: cash }], context.platform.clock.date());
    return { points: amountToNumber(points), amount: amountToNumber(cash) };
  });
}
