import { methodTitle, type PayoutFile, type QueuedPayment } from '@pavilion/contract/cashier';
import type { CsvColumns } from '@pavilion/http';

/** With no account in it, so that an export cannot be paid from in place of a file that claims its rows. */
export const PAYOUT_COLUMNS: CsvColumns<QueuedPayment> = {
  Withdrawal: 'id',
  Approved: { at: 'decidedAt' },
  Brand: 'brandId',
  Player: 'username',
  Method: ({ mode, own }) => methodTitle(mode, own),
  Amount: 'gatewayAmount',
  Currency: 'gatewayCurrency',
  State: ({ payout }) => payout?.state,
  'Claimed by': ({ payout }) => payout?.claim?.by,
  File: ({ payout }) => payout?.fileId,
  Paid: { at: (row: QueuedPayment) => row.sent?.at },
  'Paid by': ({ payout }) => payout?.paid?.by,
  Reference: ({ payout }) => payout?.paid?.reference,
  Failed: { at: 'failedAt' },
  Reason: 'reason',
};

export const FILE_COLUMNS: CsvColumns<PayoutFile> = {
  File: 'id',
  Made: { at: 'madeAt' },
  'Made by': 'madeBy',
  Brand: 'brandId',
  Method: 'method',
  Format: 'format',
  Payouts: 'count',
  Total: 'total',
  Currency: 'currency',
  Status: 'status',
};
