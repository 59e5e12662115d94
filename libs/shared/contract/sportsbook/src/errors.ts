export const SPORTSBOOK_ERRORS = {
  /** Its params also give the price of each selection that moved, under `MARKET_KEY/SELECTION_ID`. */
  ODDS_CHANGED: [409, 'The odds have changed. Check the new prices and place the bet again.'],
  LEGS_OF_ONE_EVENT: [400, 'An accumulator cannot have two selections from one event.'],
  TOO_MANY_SELECTIONS: [400, 'A slip can hold at most {{max}} selections.'],
  PAYOUT_TOO_HIGH: [400, 'One bet can return at most {{max}}.'],
  TOO_MANY_OPEN_BETS: [409, 'You can have at most {{max}} open sportsbook bets.'],
} as const;
