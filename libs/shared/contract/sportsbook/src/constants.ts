/** Different ones, however many bets each is in. A builder is one. */
export const MAX_SLIP_SELECTIONS = 12;
export const MAX_SLIP_BETS = 20;
export const MAX_BUILDER_PARTS = 8;
/** For one side, in a final score that staff enter. */
export const MAX_GOALS = 99;
export const MAX_OPEN_SPORTSBOOK_BETS = 200;

/** Which changes of price a bet accepts. It is always struck at the price of that moment. */
export const ODDS_ACCEPTANCES = ['none', 'higher', 'any'] as const;
export type OddsAcceptance = (typeof ODDS_ACCEPTANCES)[number];

export const SPORTSBOOK_BET_STATUSES = [
  'pending',
  'open',
  'lapsed',
  'won',
  'lost',
  'void',
  'cashed_out',
] as const;
export type SportsbookBetStatus = (typeof SPORTSBOOK_BET_STATUSES)[number];

export const SPORTSBOOK_LAPSE_REASONS = ['suspended', 'odds_changed', 'limit', 'late', 'refused'] as const;
export type SportsbookLapseReason = (typeof SPORTSBOOK_LAPSE_REASONS)[number];

export const VIRTUAL_GAMES = ['arena', 'football', 'race'] as const;
export type VirtualGame = (typeof VIRTUAL_GAMES)[number];

/** Markets that only simulated events have. `total_rounds` takes a `line`. */
export const VIRTUAL_MARKET_TYPES = ['first_round', 'total_rounds', 'race_winner', 'podium'] as const;

/** Markets made from a soccer match's distribution of scores. A `handicap`'s `line` is added to the home side's goals. */
export const SCORE_MARKET_TYPES = [
  'double_chance',
  'draw_no_bet',
  'handicap',
  'correct_score',
  'builder',
] as const;

/** Why a cash out came to nothing in its bet delay. */
export const CASH_OUT_FAILURES = ['suspended', 'changed', 'late'] as const;
export type CashOutFailure = (typeof CASH_OUT_FAILURES)[number];

/** A simulated event is told in frames this far apart. */
export const VIRTUAL_FRAME_MS = 1000;
export const ARENA_ROUNDS_TO_WIN = 5;
export const ARENA_TEAM_SIZE = 5;
export const RACE_LAPS = 3;

/** A market's key is its event's key, a colon and its own name. */
export const eventKeyOf = (marketKey: string): string => marketKey.slice(0, marketKey.indexOf(':'));

/** The match of a key, and the exchange market that it is or is priced from. Nothing for a simulated event's key. */
export function matchIdsIn(key: string): { gameId?: number; marketId?: number } {
  const [, gameId, marketId] = /^match-(\d{1,9})(?::(\d{1,9})(?:_\w+)?)?$/.exec(key) ?? [];
  return { gameId: Number(gameId) || undefined, marketId: Number(marketId) || undefined };
}

/** Names a selection in `ODDS_CHANGED`, and in the `parts` of a builder's quote. */
export const selectionKeyOf = ({
  marketKey,
  selectionId,
}: {
  marketKey: string;
  selectionId: number;
}): string => `${marketKey}/${selectionId}`;
