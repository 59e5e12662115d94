/** The default ceiling of one stake, deposit or withdrawal, in whole units. */
export const DEFAULT_CEILING = 4_000_000;

export const MAX_PAGE_SIZE = 100;
export const MAX_SEARCH_LENGTH = 100;
