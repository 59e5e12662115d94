import { exactFromAmount, exactFromDecimal, type ExactSum } from '@pavilion/money/payments';
import type { RequestRow } from '../tables';

/** What went through the gateway, to its last decimal. Compare payments with this, not with `gateway_amount`. */
export const exactSumOf = (row: Pick<RequestRow, 'gateway_amount' | 'gateway_amount_exact'>): ExactSum =>
  exactFromDecimal(row.gateway_amount_exact ?? '') ?? exactFromAmount(row.gateway_amount);
