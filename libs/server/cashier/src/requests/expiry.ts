import { applyOrderState } from '../checkout/orders';
import type { CashierContext } from '../context';
import { type RequestRow, tablesOf } from '../tables';
import { closeRequest, withWalletOf } from './lifecycle';
import { requestsWhere } from './lists';

const BATCH = 500;
const ASK_AGAIN_MS = 15 * 60_000;

/** Asks the provider first, since every try of its webhook may have met a server that was down. */
async function mayExpireCheckout(context: CashierContext, row: RequestRow): Promise<boolean> {
  const { checkout, platform } = context;
  if (!checkout || row.reference === null) return true;
  try {
    await applyOrderState(context, await checkout.queryOrder(row.reference));
    return true;
  } catch (error) {
    platform.log.warn({ err: error, depositId: row.id }, 'could not settle a checkout with its provider');
    // Its money may have arrived, so it stays in the queue until the provider answers or staff decide.
    await tablesOf(platform.database.db)
      .updateTable('payment_requests')
      .set({ expires_at: new Date(platform.clock.now() + ASK_AGAIN_MS) })
      .where('id', '=', row.id)
      .execute();
    return false;
  }
}

/** Any number of nodes may run it at once: a request ends only once. */
export async function expireRequests(context: CashierContext): Promise<void> {
  const { database, clock } = context.platform;
  const due = await requestsWhere(database.db, { status: 'pending' })
    .selectAll()
    .where('expires_at', '<=', clock.date())
    .orderBy('expires_at')
    .limit(BATCH)
    .execute();
  for (const row of due) {
    if (row.checkout && !(await mayExpireCheckout(context, row))) continue;
    await withWalletOf(context, row.player_id, (locked) =>
      closeRequest(context, locked, row.id, { status: 'expired' }),
    );
  }
}
