/**
 * How far the payment of an approved withdrawal has come. `earlier` was approved before Pavilion recorded
 * payments, and is taken as paid.
 */
export const PAYOUT_STATES = ['waiting', 'claimed', 'filed', 'sent', 'failed', 'earlier'] as const;
export type PayoutState = (typeof PAYOUT_STATES)[number];

export const UNPAID_STATES = ['waiting', 'claimed', 'filed'] as const satisfies PayoutState[];
export const isUnpaid = (state: PayoutState): boolean => UNPAID_STATES.some((each) => each === state);

export const PAYOUT_FILE_FORMATS = ['csv', 'sepa'] as const;
export type PayoutFileFormat = (typeof PAYOUT_FILE_FORMATS)[number];

/** A claim never ends by itself. After this long a colleague may take it over, or cancel its file. */
export const CLAIM_ABANDONED_MINUTES = 30;
export const MAX_PAYOUT_FILE_ROWS = 200;
export const MAX_PAYOUT_REFERENCE_LENGTH = 100;
export const DEPOSITS_IN_REVIEW = 5;
