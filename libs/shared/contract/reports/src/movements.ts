/** The parts of a month-end statement, and in each the kinds of ledger entry that move players' cash. */
export const MOVEMENT_GROUPS = {
  payments: {
    name: 'Payments',
    note: 'A withdrawal leaves a player’s cash when it is requested. The dashboard counts it once it is approved.',
    kinds: {
      deposit: 'Deposits',
      withdrawal: 'Withdrawals requested',
      withdrawal_return: 'Withdrawals declined, cancelled, expired or failed',
    },
  },
  play: {
    name: 'Bets and games',
    note: 'Gross revenue as players see it, with the other sign. It also holds stakes in game rounds that are not over.',
    kinds: {
      exchange_result: 'Exchange: winnings less losses',
      exchange_reversal: 'Exchange: results taken back',
      bookmaker_result: 'Bookmaker: winnings less losses',
      bookmaker_reversal: 'Bookmaker: results taken back',
      fancy_result: 'Fancy: winnings less losses',
      fancy_reversal: 'Fancy: results taken back',
      commission: 'Commission',
      sportsbook_result: 'Sportsbook: winnings less losses',
      sportsbook_cash_out: 'Sportsbook: cash outs less their stakes',
      sportsbook_reversal: 'Sportsbook: results taken back',
      casino_stake: 'Casino: stakes',
      casino_payout: 'Casino: payouts',
      casino_refund: 'Casino: refunds',
      provider_stake: 'Providers’ games: stakes',
      provider_payout: 'Providers’ games: payouts',
      provider_rollback: 'Providers’ games: rounds reversed',
    },
  },
  bonusCost: {
    name: 'Bonuses',
    note: 'The dashboard’s bonus cost.',
    kinds: {
      bonus_release: 'Bonuses released',
      bonus_reversal: 'Bonuses taken back',
      loyalty_conversion: 'Loyalty points converted',
    },
  },
  referralCost: {
    name: 'Referrals',
    note: 'The dashboard’s referral cost.',
    kinds: { referral_reward: 'Rewards to referrers', affiliate_payout: 'Payouts to affiliates' },
  },
  adjustments: {
    name: 'Adjustments',
    note: 'The dashboard’s adjustments.',
    kinds: { adjustment: 'Given by staff, less taken' },
  },
  other: {
    name: 'Other',
    note: 'Neither revenue nor a cost.',
    kinds: { demo_credit: 'Play money given to demo guests' },
  },
} as const;

export type MovementGroup = keyof typeof MOVEMENT_GROUPS;

/** Every kind that has a name, in the statement's order. */
export const MOVEMENTS = /* @__PURE__ */ Object.entries(MOVEMENT_GROUPS).flatMap(([group, { kinds }]) =>
  Object.entries<string>(kinds).map(([kind, name]) => ({ kind, name, group: group as MovementGroup })),
);
