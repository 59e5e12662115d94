import { AppError } from '@pavilion/runtime';
import type { Context } from './context';
import { endSessions } from './sessions';
import { tablesOf } from './tables';

export async function setBlocked(
  context: Context,
  playerId: number,
  isBlocked: boolean,
  staffId: number,
): Promise<void> {
  const { database, ledger, clock, log } = context;
  await database.transaction(async (tx) => {
    // A stake or a match under way ends first, and any later one meets the block.
    await ledger.lockWallets(tx, { playerIds: [playerId] });
    const { numUpdatedRows } = await tablesOf(tx.db)
      .updateTable('players')
      .set({ blocked_at: isBlocked ? clock.date() : null, blocked_by: isBlocked ? staffId : null })
      .where('id', '=', playerId)
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw new AppError('NOT_FOUND');
    if (isBlocked) await endSessions(context, tx, { playerId });
  });
  log.info({ playerId, staffId }, isBlocked ? 'player blocked' : 'player unblocked');
}
