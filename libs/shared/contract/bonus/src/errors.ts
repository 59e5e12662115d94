export const BONUS_ERRORS = {
  BONUS_CODE_UNKNOWN: [404, 'No current offer has this code. Check the spelling and the dates.'],
  BONUS_NOT_FOUND: [404, 'There is no such bonus.'],
  BONUS_ON_BREAK: [403, 'Offers and points are closed to you during a time-out or an exclusion.'],
  BONUS_ALREADY_ACTIVE: [409, 'One bonus can be active at a time. Finish or cancel yours first.'],
  BONUS_ALREADY_CLAIMED: [409, 'You have already claimed this offer.'],
  BONUS_RAN_OUT: [409, 'This offer has been claimed as many times as it allows.'],
  BONUS_TERMS_CHANGED: [409, 'This offer has just changed. Read it again before you claim.'],
  BONUS_FOR_NEW_PLAYERS: [403, 'This offer is for players who registered in the last {{days}} days.'],
  BONUS_FOR_VERIFIED: [403, 'This offer is for players whose identity is verified.'],
  BONUS_FOR_DEPOSITORS: [403, 'This offer is for players who have made a deposit.'],
  BONUS_NEEDS_FIRST_DEPOSIT: [409, 'This offer goes with a first deposit of {{min}} or more.'],
  BONUS_FIRST_DEPOSIT_PAST: [409, 'This offer goes with a first deposit, and yours does not qualify.'],
  BONUS_NEEDS_DEPOSIT: [
    409,
    'This offer goes with a recent deposit of {{min}} or more that has had no bonus.',
  ],
  BONUS_NEEDS_LATER_DEPOSIT: [
    409,
    'This offer goes with a recent deposit of {{min}} or more, after your first, that has had no bonus.',
  ],
  BONUS_NO_CASHBACK: [409, 'No cashback is due for the last period.'],
  BONUS_NOT_ACTIVE: [409, 'This bonus has already ended.'],
  LOYALTY_POINTS_CHANGED: [
    409,
    'Your points have changed and are now worth {{amount}}, so none were converted.',
  ],
  LOYALTY_TOO_FEW_POINTS: [409, 'Points can be converted once you have {{min}}.'],
} as const;

export const BONUS_STAFF_ERRORS = {
  BONUS_NOT_GRANTED: [409, 'No bonus was granted: {{cause}}.'],
  OFFER_INVALID: [400, 'This offer cannot be saved: {{cause}}.'],
  OFFER_CODE_TAKEN: [409, 'This brand already has an offer with the code {{code}}.'],
} as const;
