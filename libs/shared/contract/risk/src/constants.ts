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
