import { rowsOf, type Transaction } from '@pavilion/database';
import { sql } from 'kysely';
import type { Context } from '../context';

const PAGE_SIZE = 100;

/** Markets are locked before wallets, so the orders are cancelled only after the break has been committed. */
export async function queueCancellations({ db }: Transaction, playerIds: readonly number[]): Promise<void> {
  await sql`insert into due_cancellations (player_id) select unnest(${playerIds}::int[])`.execute(db);
}

/** A row goes only once its work is done. Doing it twice, on two nodes, harms nothing. */
export async function cancelDueOrders({ database: { db }, neighbours, log }: Context): Promise<void> {
  const due = await rowsOf(
    db,
    sql<{
      id: number;
      player_id: number;
    }>`select * from due_cancellations order by id desc limit ${PAGE_SIZE}`,
  );
  for (const { id, player_id: playerId } of due) {
    try {
      await neighbours().cancelUnmatched(playerId);
      await sql`delete from due_cancellations where id = ${id}`.execute(db);
    } catch (error) {
      log.error({ err: error, playerId }, 'the orders of a player on a break could not be cancelled yet');
    }
  }
}
