interface Definition {
  readonly name: string;
  readonly meaning: string;
  /** Otherwise it is money. */
  readonly isCount?: true;
}

/** What each figure means, for the pages, the exports and the operators' guide. */
export const FIGURES = {
  turnover: {
    name: 'Turnover',
    meaning:
      'Stakes that were settled and not void, on the day of settlement. Both sides of an exchange bet count.',
  },
  revenue: {
    name: 'Gross revenue',
    meaning:
      'What players lost, less what they won, plus commission. A changed result corrects it on the day of the change.',
  },
  commission: { name: 'Commission', meaning: 'The part of gross revenue that was charged on winnings.' },
  bonusCost: {
    name: 'Bonus cost',
    meaning:
      'Bonuses and loyalty points that became cash, less any taken back. A bonus that is still locked costs nothing.',
  },
  referralCost: {
    name: 'Referral cost',
    meaning: 'Rewards to referrers and payouts to affiliates, on the day of payment.',
  },
  adjustments: { name: 'Adjustments', meaning: 'Cash that staff gave to players, less what they took.' },
  netRevenue: {
    name: 'Net revenue',
    meaning: 'Gross revenue, less bonus cost, referral cost and adjustments.',
  },
  deposits: { name: 'Deposits', meaning: 'Money credited to players, on the day of approval.' },
  depositCount: { name: 'Number of deposits', meaning: 'Deposits that were approved.', isCount: true },
  withdrawals: {
    name: 'Withdrawals',
    meaning: 'Withdrawals on the day of approval, less payouts that failed, on the day of failure.',
  },
  withdrawalCount: {
    name: 'Number of withdrawals',
    meaning: 'Those approved, less payouts that failed.',
    isCount: true,
  },
  activePlayers: {
    name: 'Active players',
    meaning: 'Players with a settled bet, each counted once in the period. Demo guests count.',
    isCount: true,
  },
  registrations: {
    name: 'Registrations',
    meaning: 'Accounts opened. Demo guests do not count.',
    isCount: true,
  },
  firstDeposits: {
    name: 'First deposits',
    meaning: 'Players whose first deposit ever was approved.',
    isCount: true,
  },
} as const satisfies Record<string, Definition>;

export type Figure = keyof typeof FIGURES;

export const isCount = (figure: Figure): boolean => 'isCount' in FIGURES[figure];

/** The figures of each report, in the order of its columns. */
export const REPORT_FIGURES = {
  daily: [
    'turnover',
    'revenue',
    'deposits',
    'withdrawals',
    'activePlayers',
    'bonusCost',
    'referralCost',
    'adjustments',
    'netRevenue',
    'registrations',
    'firstDeposits',
  ],
  revenue: ['turnover', 'commission', 'revenue'],
  players: [
    'turnover',
    'revenue',
    'bonusCost',
    'referralCost',
    'adjustments',
    'netRevenue',
    'deposits',
    'withdrawals',
  ],
  methods: ['depositCount', 'deposits', 'firstDeposits', 'withdrawalCount', 'withdrawals'],
} as const satisfies Record<string, readonly Figure[]>;
