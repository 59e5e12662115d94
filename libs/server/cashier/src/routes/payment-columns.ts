import { methodTitle, type QueuedPayment } from '@pavilion/contract/cashier';
import type { CsvColumns } from '@pavilion/http';

export const PAYMENT_COLUMNS: CsvColumns<QueuedPayment> = {
  Id: 'id',
  Requested: { at: 'createdAt' },
  Brand: 'brandId',
  'Player id': 'playerId',
  Player: 'username',
  Status: 'status',
  Payout: ({ payout }) => payout?.state,
  Amount: 'amount',
  Currency: 'currency',
  Money: 'moneyMode',
  Method: ({ mode, own }) => methodTitle(mode, own),
  'Amount by that method': ({ gatewayAmountExact }) => ({ decimal: gatewayAmountExact }),
  'Its currency': 'gatewayCurrency',
  Reference: ({ utr, sent }) => utr ?? sent?.reference,
  To: 'destination',
  Decided: { at: 'decidedAt' },
  'Decided by': 'decidedBy',
  Reason: 'reason',
};
