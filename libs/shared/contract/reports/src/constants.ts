export const MAX_REPORT_DAYS = 366;

/** Sums never leave a book, which is one currency in one money mode: `EUR-real`. */
export const bookKey = ({ currency, moneyMode }: { currency: string; moneyMode: string }): string =>
  `${currency}-${moneyMode}`;

export const REVENUE_GROUPINGS = ['product', 'game', 'sport'] as const;

/** `lost` puts first those who brought the most gross revenue. */
export const PLAYER_ORDERS = ['lost', 'won', 'staked', 'deposited'] as const;
