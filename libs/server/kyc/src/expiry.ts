import type { Transaction } from '@pavilion/database';
import type { Context } from './context';
import { NOTICES } from './notices';
import { asOf, requestsIn, updateRequest } from './requests';

const BATCH = 200;

/** Records what has lapsed, for one player or for a batch of any. The row locks make nodes do each once. */
export async function expireDue(
  { clock, notifier }: Context,
  tx: Transaction,
  playerId?: number,
): Promise<number> {
  const now = clock.date();
  let due = requestsIn(tx.db).where('due_at', '<=', now).limit(BATCH).forUpdate();
  due = playerId === undefined ? due.skipLocked() : due.where('player_id', '=', playerId);
  const rows = await due.execute();
  for (const row of rows) {
    const { status, reason, due_at } = asOf(now, row);
    await updateRequest(tx.db, row.id, { status, reason, due_at });
  }
  const notices = rows.map((row) => ({ playerId: row.player_id, ...NOTICES.expired }));
  await notifier.notify(tx, notices);
  return rows.length;
}

/** Staff cannot review what was sealed under a lost key, so those players are asked to send it again. */
export async function lapseUnreadable({ vault, clock }: Context, tx: Transaction): Promise<void> {
  const pending = await requestsIn(tx.db).where('status', '=', 'pending').execute();
  for (const { id } of pending.filter(({ sealed_values }) => vault.isLost(sealed_values)))
    await updateRequest(tx.db, id, { due_at: clock.date() });
}

export async function sweep(context: Context): Promise<void> {
  while ((await context.database.transaction((tx) => expireDue(context, tx))) === BATCH);
}
