import { GAME_IDS, GAMES, type GameWith, type TableId, tableIdsOf } from '@pavilion/contract/games';

export type LiveTableId = TableId<GameWith<{ rounds: 'table' }>>;
export type SharedGameId = TableId<GameWith<{ rounds: 'table' | 'flight' }>>;

const tablesOf = (rounds: 'table' | 'flight'): TableId[] =>
  GAME_IDS.filter((id) => GAMES[id].rounds === rounds).flatMap(tableIdsOf);

export const LIVE_TABLE_IDS = tablesOf('table') as LiveTableId[];
export const SHARED_GAME_IDS = [...tablesOf('flight'), ...LIVE_TABLE_IDS] as SharedGameId[];

export const sharedChannel = (gameId: SharedGameId): string => `casino:${gameId}`;

/** A page says this often that it is watching. A game that nobody watches starts no round. */
export const SHARED_WATCH_EVERY_MS = 15_000;
export const SHARED_RECENT_RESULTS = 20;
/** What a table with result roads lists instead: a full bead plate. */
export const SHARED_ROAD_RESULTS = 48;
export const SHARED_LISTED_BETS = 50;
/** How often a player may add chips in one round. */
export const MAX_PLACINGS_A_ROUND = 20;
