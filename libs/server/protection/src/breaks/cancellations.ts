import type { Transaction } from '@pavilion/database';
import type { Context } from '../context';
import { tablesOf } from '../tables';

const PAGE_SIZE = 100;

/** Markets are locked before wallets, so the orders are cancelled only after the break has been committed. */
export async function queueCancellations({ db }: Transaction, playerIds: readonly number[]): Promise<void> {
  const rows = playerIds.map((id) => ({ player_id: id }));
  await tablesOf(db).insertInto('due_cancellations').values(rows).execute();
}

/** A row goes only once its work is done. Doing it twice, on two nodes, harms nothing. */
export async function cancelDueOrders({ database: { db }, others, log }: Context): Promise<void> {
  const due = await tablesOf(db)
    .selectFrom('due_cancellations')
    .selectAll()
    .orderBy('id', 'desc')
    .limit(PAGE_SIZE)
    .execute();
  for (const { id, player_id: playerId } of due) {
    try {
      await others().betting.cancelUnmatched(playerId);
      await tablesOf(db).deleteFrom('due_cancellations').where('id', '=', id).execute();
    } catch (error) {
      log.error({ err: error, playerId }, 'the orders of a player on a break could not be cancelled yet');
    }
  }
}
