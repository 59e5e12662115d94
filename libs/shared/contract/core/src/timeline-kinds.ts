/** What a player's timeline can be filtered by. */
export const TIMELINE_KINDS = [
  'account',
  'sign_in',
  'payment',
  'bet',
  'round',
  'bonus',
  'kyc',
  'protection',
  'alert',
  'support',
  'note',
  'staff',
] as const;
export type TimelineKind = (typeof TIMELINE_KINDS)[number];
