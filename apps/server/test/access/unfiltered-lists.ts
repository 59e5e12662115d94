/** What staff see as rows, and that has no dates to filter by. Anything else needs `exports` in the contract. */
export const UNFILTERED: Record<string, string> = {
  '/admin/brands': 'settings',
  '/admin/studio': 'settings',
  '/admin/gateways': 'settings',
  '/admin/thresholds': 'settings',
  '/admin/alert-thresholds': 'settings',
  '/admin/retention': 'settings',
  '/admin/kyc/:id/seen-before': 'a warning in one review',
  '/admin/reviews': 'for scripts; the console has these in /admin/alerts',
  '/admin/loyalty': 'settings',
  '/admin/referral-programmes': 'settings',
  '/admin/bank-import/layouts': 'settings',
  '/admin/casino/games': 'settings; /admin/reports/revenue has the games by date',
  '/admin/brands/:brandId/texts': 'settings, which export as a language file',
  '/admin/reports/reconciliation': 'totals since the first day',
};
