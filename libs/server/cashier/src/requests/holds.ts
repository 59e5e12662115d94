import type { AppError } from '@pavilion/runtime';
import type { CashierContext } from '../context';
import { tablesOf } from '../tables';
import type { Locked } from './lifecycle';
import { holdNotice } from './notices';

/** Tells the player that their withdrawal could not be approved: once for each cause, however often staff try. */
export async function tellOfHold(
  { notifier }: CashierContext,
  { tx }: Locked,
  id: number,
  { code }: AppError,
): Promise<void> {
  const row = await tablesOf(tx.db)
    .updateTable('payment_requests')
    .set({ held_for: code })
    .where('id', '=', id)
    .where('held_for', 'is distinct from', code)
    .returningAll()
    .executeTakeFirst();
  if (row) await notifier.notify(tx, [holdNotice(row)]);
}

/** Login does not tell a block from a wrong password, so a blocked player is shown nothing. */
export const holdForStaff = ({ code, message }: AppError): string =>
  code === 'PLAYER_BLOCKED'
    ? 'The player is blocked, and cannot log in to see why.'
    : `The player is told: ${message}`;
