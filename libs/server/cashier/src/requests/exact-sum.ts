import type { Migration } from '@pavilion/database';
import { exactFromAmount, exactFromDecimal, type ExactSum } from '@pavilion/money/payments';
import type { RequestRow } from '../tables';

export const exactSumMigration: Migration = {
  order: 370,
  name: 'sums as sent',
  sql: `
    alter table payment_requests add column gateway_amount_exact text
      check (gateway_amount_exact ~ '^[0-9]{1,21}[.][0-9]{6,18}$');`,
};

/** What went through the gateway, to its last decimal. Compare payments with this, not with `gateway_amount`. */
export const exactSumOf = (row: Pick<RequestRow, 'gateway_amount' | 'gateway_amount_exact'>): ExactSum =>
  exactFromDecimal(row.gateway_amount_exact ?? '') ?? exactFromAmount(row.gateway_amount);
