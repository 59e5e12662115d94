/** What a column of a bank statement can be taken for. */
export const COLUMN_ROLES = [
  'text',
  'reference',
  'date',
  'credit',
  'debit',
  'amount',
  'direction',
  'status',
  'currency',
  'balance',
  'balanceSign',
  'fee',
  'from',
  'to',
  'contract',
  'network',
  'decimals',
  'ignore',
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** A layout has at most one column of each of these. */
export const SINGLE_ROLES: readonly ColumnRole[] = [
  'credit',
  'amount',
  'balance',
  'to',
  'contract',
  'decimals',
];

/** What staff can say of a word in a direction or status column. */
export const WORD_MEANINGS = ['in', 'out', 'settled', 'failed'] as const;
export type WordMeaning = (typeof WORD_MEANINGS)[number];

export const MAX_BANK_STATEMENT_COLUMNS = 200;
export const MAX_BANK_TITLE_ROWS = 100;
export const MAX_BANK_LAYOUTS = 200;
export const MAX_LAYOUT_NAME_LENGTH = 60;
export const MAX_LAYOUT_WORDS = 40;
export const MAX_LAYOUT_WORD_LENGTH = 40;
