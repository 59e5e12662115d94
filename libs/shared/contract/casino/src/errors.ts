export const CASINO_ERRORS = {
  GAME_NOT_FOUND: [404, 'There is no such game.'],
  GAME_DISABLED: [409, 'This game is not available right now.'],
  GAME_PAYOUT_LIMIT: [400, 'This bet could pay more than the limit of {{max}}. Lower the stake.'],
  ROUND_NOT_FOUND: [404, 'There is no such round.'],
  ROUND_STILL_OPEN: [409, 'Finish your open round of {{game}} first.'],
  ROUND_MOVED_ON: [409, 'The round has moved on, perhaps in another window.'],
  ROUND_MOVE_REFUSED: [409, 'That move is not allowed now.'],
  ROUND_TOO_SOON: [429, 'The next round can start in {{seconds}} s.'],
  SEEDS_MOVED_ON: [409, 'The pair was already rotated, perhaps in another window. Check the new one.'],
  TOO_MANY_FAVOURITES: [409, 'You can have at most {{max}} favourite games.'],
} as const;

export const CASINO_TABLES_ERRORS = {
  TABLE_BETS_CLOSED: [409, 'Bets are closed for that round. Nothing was staked.'],
  TABLE_TOO_MANY_PLACINGS: [409, 'You can add chips at most {{max}} times in one round.'],
  JET_ALREADY_ABOARD: [409, 'You already have a bet on this flight.'],
  JET_INVALID_PRESET: [400, 'The preset cash-out must be from 1.01 to 10,000, with at most two decimals.'],
  JET_TOO_EARLY: [409, 'You can cash out from 1.01×.'],
  JET_TOO_LATE: [409, 'The jet had already gone when your cash-out arrived.'],
} as const;
