/** The default ceiling of one stake, deposit or withdrawal, in whole units. */
export const DEFAULT_CEILING = 4_000_000;

export const MAX_PAGE_SIZE = 100;
export const MAX_SEARCH_LENGTH = 100;

/** A list that is longer, or larger as CSV, is refused and never cut short. */
export const MAX_EXPORT_ROWS = 100_000;
export const MAX_EXPORT_BYTES = 50 * 1024 * 1024;
