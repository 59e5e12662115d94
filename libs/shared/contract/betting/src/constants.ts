export const OPEN_BET_STATUSES = ['pending', 'unmatched', 'partially_matched', 'matched'] as const;
export const BET_STATUSES = [
  'pending',
  'unmatched',
  'partially_matched',
  'matched',
  'cancelled',
  'lapsed',
  'won',
  'lost',
  'void',
] as const;
export type BetStatus = (typeof BET_STATUSES)[number];

export const LAPSE_REASONS = [
  'in_play',
  'suspended',
  'late',
  'quote_changed',
  'house_limit',
  'runner_removed',
  'market_closed',
] as const;
export type LapseReason = (typeof LAPSE_REASONS)[number];

/** Why the exchange cancelled what the player had not asked it to. A changed bet lives on as a new one. */
export const CANCEL_REASONS = ['changed', 'own_order', 'cash_out', 'barred'] as const;
export type CancelReason = (typeof CANCEL_REASONS)[number];

export const MAX_OPEN_ORDERS_PER_MARKET = 200;
export const MAX_HISTORY_POINTS = 720;

export const MAX_NEW_MARKETS = 50;
export const MAX_RUNNERS = 50;
export const MAX_MARKET_NAME_LENGTH = 200;
export const MAX_RUNNER_NAME_LENGTH = 100;
export const MAX_RUNS = 9999;
export const MAX_LIMIT = 1_000_000_000;
export const MAX_LISTED_LIABILITIES = 100;
