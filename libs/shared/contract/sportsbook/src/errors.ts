export const SPORTSBOOK_ERRORS = {
  /** Its params also give the price of each selection that moved, under `MARKET_KEY/SELECTION_ID`. */
  ODDS_CHANGED: [409, 'The odds have changed. Check the new prices and place the bet again.'],
  LEGS_OF_ONE_EVENT: [400, 'An accumulator cannot have two selections from one event.'],
  TOO_MANY_SELECTIONS: [400, 'A slip can hold at most {{max}} selections.'],
  PAYOUT_TOO_HIGH: [400, 'One bet can return at most {{max}}.'],
  TOO_MANY_OPEN_BETS: [409, 'You can have at most {{max}} open sportsbook bets.'],
  SYSTEM_DOES_NOT_FIT: [400, 'That system bet cannot be made from {{legs}} selections.'],
  /** `parts` has the fewest that clash, as `MARKET_KEY/SELECTION_ID` with commas between. */
  BUILDER_IMPOSSIBLE: [409, 'These cannot win together: {{selections}}.'],
  BUILDER_NOT_OFFERED: [400, 'A builder takes different selections from one match that offers it.'],
  BET_NOT_OPEN: [409, 'This bet is not open, so it cannot be cashed out.'],
  CASH_OUT_TOO_SMALL: [409, 'That share of the bet is worth too little to cash out.'],
  CASH_OUT_FELL: [409, 'The cash out has fallen to {{amount}}.'],
} as const;

export const SPORTSBOOK_STAFF_ERRORS = {
  SCORE_CONTRADICTS_RESULT: [
    409,
    'That score does not agree with the result of {{market}}. Correct that result first.',
  ],
} as const;
