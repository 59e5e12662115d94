import type { PaymentRecord, QueuedPayment } from '@pavilion/contract/cashier';
import { amountToNumber } from '@pavilion/money';
import {
  exactFromAmount,
  exactFromDecimal,
  type ExactSum,
  exactToDecimal,
  rateToNumber,
} from '@pavilion/money/payments';
import type { CashierContext } from '../context';
import { payoutOf } from '../payouts/state';
import type { RequestRow } from '../tables';

/** What went through the gateway, to its last decimal. Compare payments with this, not with `gateway_amount`. */
export const exactSumOf = (row: Pick<RequestRow, 'gateway_amount' | 'gateway_amount_exact'>): ExactSum =>
  exactFromDecimal(row.gateway_amount_exact ?? '') ?? exactFromAmount(row.gateway_amount);

export const toRecord = (row: RequestRow): PaymentRecord => ({
  id: row.id,
  kind: row.kind,
  status: row.status,
  mode: row.gateway,
  ...(row.own_method && { own: row.own_method }),
  amount: amountToNumber(row.amount),
  gatewayAmount: Number(exactToDecimal(exactSumOf(row))),
  gatewayAmountExact: exactToDecimal(exactSumOf(row)),
  gatewayCurrency: row.gateway_currency,
  ...(row.announced_amount !== null && { announcedAmount: amountToNumber(row.announced_amount) }),
  rate: rateToNumber(row.rate),
  utr: row.reference,
  imageId: row.upload_id,
  destination: row.destination,
  checkoutUrl: row.status === 'pending' ? (row.checkout?.url ?? null) : null,
  reason: row.reason,
  ...(row.paid_at && { sent: { at: row.paid_at.toISOString(), reference: row.paid_reference ?? '' } }),
  ...(row.failed_at && { failedAt: row.failed_at.toISOString() }),
  createdAt: row.created_at.toISOString(),
  decidedAt: row.decided_at?.toISOString() ?? null,
  expiresAt: row.expires_at.toISOString(),
});

/** Looks up the rows' players, and gives the function that shows such a row to staff. */
export async function staffViewOf(
  context: CashierContext,
  rows: readonly RequestRow[],
): Promise<(row: RequestRow) => QueuedPayment> {
  const usernames = await context.usernamesOf([...new Set(rows.map((row) => row.player_id))]);
  return (row) => ({
    ...toRecord(row),
    brandId: row.brand_id,
    playerId: row.player_id,
    username: usernames.get(row.player_id) ?? `#${row.player_id}`,
    currency: row.currency,
    moneyMode: row.money_mode,
    decidedBy: row.decided_by,
    payout: payoutOf(row, context.platform.clock.date()),
  });
}
