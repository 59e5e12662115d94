import type { PayoutFileFormat } from '@pavilion/contract/cashier';

export const FORMAT_NAMES: Record<PayoutFileFormat, string> = { csv: 'CSV', sepa: 'SEPA XML' };

export const payoutCount = (count: number): string => `${count} ${count === 1 ? 'payout' : 'payouts'}`;
