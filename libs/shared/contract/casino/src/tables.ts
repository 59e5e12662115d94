export const LIVE_TABLE_IDS = [
  'live-roulette',
  'live-roulette-vip',
  'andar-bahar',
  'andar-bahar-vip',
] as const;
export const SHARED_GAME_IDS = ['jet', ...LIVE_TABLE_IDS] as const;
export type SharedGameId = (typeof SHARED_GAME_IDS)[number];

export const sharedChannel = (gameId: SharedGameId): string => `casino:${gameId}`;

/** A page says this often that it is watching. A game that nobody watches starts no round. */
export const SHARED_WATCH_EVERY_MS = 15_000;
export const SHARED_RECENT_RESULTS = 20;
export const SHARED_LISTED_BETS = 50;
/** How often a player may add chips in one round. */
export const MAX_PLACINGS_A_ROUND = 20;
