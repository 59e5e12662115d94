import type { PaymentReview } from '@pavilion/contract/cashier';
import type { CashierContext } from '../context';
import { standingRefusal } from './admission';
import { holdForStaff } from './holds';
import { findRequest, withWalletOf } from './lifecycle';

/** What an approval would be refused with now, so that staff see it before they try. */
export async function holdOn(
  context: CashierContext,
  { id, kind, status, playerId }: PaymentReview,
): Promise<string | undefined> {
  if (kind !== 'withdrawal' || status !== 'pending') return undefined;
  return withWalletOf(context, playerId, async ({ tx, wallets }) => {
    const wallet = wallets.get(playerId);
    const request = await findRequest(tx.db, kind, id);
    const refusal = standingRefusal(await context.guard(tx, [wallet]), wallet, request);
    return refusal ? holdForStaff(refusal) : undefined;
  });
}
