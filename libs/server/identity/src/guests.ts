import { DAY_MS } from '@pavilion/contract';
import { RETENTION_DAYS } from '@pavilion/contract/site';
import type { Transaction } from '@pavilion/database';
import type { Context } from './context';
import { tablesOf } from './tables';

/** Staff can look a guest up for this long, even one who signs out at once. */
const GUEST_LIFE_MS = RETENTION_DAYS.guest * DAY_MS;
const BATCH = 500;

/** Answers the last guest that it looked at, or undefined when none is left. */
async function removeBatch(context: Context, tx: Transaction, afterId: number): Promise<number | undefined> {
  const db = tablesOf(tx.db);
  const ended = await db
    .selectFrom('players')
    .select('id')
    .where('is_demo', '=', true)
    .where('id', '>', afterId)
    .where('created_at', '<=', new Date(context.clock.now() - GUEST_LIFE_MS))
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('player_sessions').select('player_id').whereRef('player_id', '=', 'players.id'))),
    )
    .orderBy('id')
    .limit(BATCH)
    .forUpdate()
    .skipLocked()
    .execute();
  if (ended.length === 0) return undefined;

  const playerIds = ended.map(({ id }) => id);
  const idle = await context.ledger.withWallets(tx, { playerIds }, async (wallets) =>
    playerIds.filter((id) => wallets.get(id).exposure === 0n),
  );
  if (idle.length > 0) {
    await context.forgetGuests(tx, idle);
    await db.deleteFrom('players').where('id', 'in', idle).execute();
  }
  return playerIds.at(-1);
}

/**
 * A guest has no password, so one with no session can never come back. Their wallet, postings and bets stay, under
 * their number: the ledger is append-only, and the audit checks each of them against the others.
 */
export async function removeEndedGuests(context: Context): Promise<void> {
  for (let afterId: number | undefined = 0; afterId !== undefined;) {
    const from: number = afterId;
    afterId = await context.database.transaction((tx) => removeBatch(context, tx, from));
  }
}
