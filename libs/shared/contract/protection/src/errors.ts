export const PROTECTION_ERRORS = {
  DEPOSIT_LIMIT_REACHED: [
    403,
    'That is over your deposit limit of {{limit}} a {{period}}. {{left}} is left, and it starts afresh at {{freesAt}}.',
  ],
  LOSS_LIMIT_REACHED: [
    403,
    'That could take you over your loss limit of {{limit}} a {{period}}, counting open bets. {{left}} is left, and it starts afresh at {{freesAt}}.',
  ],
  STAKE_LIMIT_REACHED: [
    403,
    'That is over your stake limit of {{limit}} a {{period}}. {{left}} is left, and it starts afresh at {{freesAt}}.',
  ],
  ON_TIME_OUT: [403, 'You are on a time-out until {{freesAt}}. You can still withdraw.'],
  SELF_EXCLUDED: [403, 'You are excluded until {{freesAt}}. You can still withdraw.'],
  ACCOUNT_CLOSED: [403, 'This account is closed. You can still withdraw.'],
  LIMITS_NOT_CHOSEN: [403, 'Before your first deposit, set a limit or choose to go without one.'],
  LIMIT_AMOUNT_INVALID: [400, 'A limit is an amount from 0 to 1,000,000,000, with two decimals at most.'],
  LIMIT_CHANGED: [409, 'This limit was changed elsewhere, so nothing was saved. It is now {{limit}}.'],
  TIME_OUT_LENGTH: [400, 'A time-out lasts from 1 to 42 whole days.'],
  EXCLUSION_LENGTH: [400, 'An exclusion lasts from 6 to 60 whole months.'],
  REALITY_CHECK_REQUIRED: [409, 'The reality check is always on here. You can choose how often it appears.'],
} as const;

export const PROTECTION_STAFF_ERRORS = {
  NO_INHERITED_EXCLUSION: [
    409,
    "This account has no inherited exclusion, and a player's own cannot be lifted.",
  ],
} as const;
