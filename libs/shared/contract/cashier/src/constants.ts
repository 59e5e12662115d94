export const REQUEST_STATUSES = ['pending', 'approved', 'declined', 'expired', 'cancelled'] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

export type RequestKind = 'deposit' | 'withdrawal';

export const MAX_PENDING_REQUESTS = 10;
export const MAX_SAVED_DETAILS = 10;
export const DEPOSIT_EXPIRY_DAYS = 3;
export const WITHDRAWAL_EXPIRY_DAYS = 14;
export const MAX_BANK_STATEMENT_ROWS = 20_000;
export const STATEMENT_PAGE_SIZE = 50;
export const MAX_PAYMENTS_PER_REFERENCE = 100;
