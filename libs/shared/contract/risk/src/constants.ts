export const ALERT_KINDS = [
  'linked_accounts',
  'money_passed',
  'bonus_hedged',
  'little_play',
  'large_deposits',
  'sharp_rise',
] as const;
export type AlertKind = (typeof ALERT_KINDS)[number];

export const ALERT_TITLES: Readonly<Record<AlertKind, string>> = {
  linked_accounts: 'Linked accounts',
  money_passed: 'Money passed',
  bonus_hedged: 'Bonus hedged',
  little_play: 'Withdrawal after little play',
  large_deposits: 'Large deposits',
  sharp_rise: 'Sharp rise in play',
};

/** Either one ends the hold on payouts. Blocking a player, or declining their withdrawal, is an action of its own. */
export const ALERT_OUTCOMES = ['cleared', 'confirmed'] as const;
export type AlertOutcome = (typeof ALERT_OUTCOMES)[number];

export const RISK_THRESHOLDS = ['largeDeposits', 'moneyPassed', 'littlePlayHold'] as const;
export type RiskThreshold = (typeof RISK_THRESHOLDS)[number];

/** Until staff set them. They are in minimum stakes, so that they suit any currency. */
export const DEFAULT_THRESHOLD_STAKES: Readonly<Record<RiskThreshold, number>> = {
  largeDeposits: 10_000,
  moneyPassed: 500,
  littlePlayHold: 2000,
};
export const MAX_RISK_THRESHOLD = 1_000_000_000;

/** How far back the rules look. */
export const RISK_WINDOW_DAYS = 30;
/** How long a browser or a network links the accounts that signed in from it. */
export const SIGN_IN_LINK_DAYS = 90;
export const MAX_ALERT_PLAYERS = 20;
export const MAX_COUNTERPARTIES = 200;
