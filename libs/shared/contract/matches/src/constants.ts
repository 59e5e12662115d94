/** `match_odds` is every market that trades on the exchange. The other two are against the house. */
export const MARKET_KINDS = ['match_odds', 'bookmaker', 'fancy'] as const;
export type MarketKind = (typeof MARKET_KINDS)[number];

/** What a market is about, so that the browser can name it in any language. The comments name its `params`. */
export const MARKET_TYPES = [
  'match_winner',
  'over_under', // line
  'both_teams_to_score',
  'set_winner', // set
  'session_runs', // innings, overs, and team unless it opened before the toss
  'innings_runs', // innings, and team likewise
  'batter_runs', // team, innings, batter
  'fall_of_wicket', // team, innings, wicket
  'total_sixes',
  'total_fours',
  'top_batter', // team
  'tied_match',
] as const;
export type MarketType = (typeof MARKET_TYPES)[number];

/** Runners whose name is a word to translate. */
export const RUNNER_ROLES = ['draw', 'over', 'under', 'yes', 'no'] as const;
export type RunnerRole = (typeof RUNNER_ROLES)[number];

export const MARKET_STATUSES = ['open', 'suspended', 'closed'] as const;
export type MarketStatus = (typeof MARKET_STATUSES)[number];

export const MATCH_PHASES = ['upcoming', 'in_play', 'finished'] as const;
export type MatchPhase = (typeof MATCH_PHASES)[number];

export const MATCH_SOURCES = ['simulated', 'replay', 'live', 'staff'] as const;
export type MatchSource = (typeof MATCH_SOURCES)[number];

/** Prices shown on each side of a runner. */
export const PRICE_DEPTH = 3;

/** The most that one socket may follow. */
export const MAX_SUBSCRIBED_MATCHES = 200;

/** How a batter's innings can end. `other` is any way that a feed names and we do not know. */
export const DISMISSAL_KINDS = [
  'bowled',
  'caught',
  'caught_and_bowled',
  'lbw',
  'stumped',
  'hit_wicket',
  'run_out',
  'obstructing_the_field',
  'handled_the_ball',
  'hit_the_ball_twice',
  'timed_out',
  'retired_out',
  'retired_hurt',
  'retired_not_out',
  'other',
] as const;
export type DismissalKind = (typeof DISMISSAL_KINDS)[number];
