import { defineRoutes, textLine, wholeNumber } from '@pavilion/contract/schemas';
import { z } from 'zod';
import {
  CASINO_LISTS,
  GAME_CATEGORIES,
  LOBBY_PAGE_SIZE,
  MAX_GAME_POSITION,
  MAX_GAME_SEARCH_LENGTH,
} from './constants';
import { casinoGameId, casinoRoundRoutes } from './round-routes';
import { casinoTablesRoutes } from './table-routes';

const lobbyGameSchema = z.object({
  gameId: z.string(),
  name: z.string(),
  /** A studio's name, or `house`. */
  provider: z.string(),
  category: z.enum(GAME_CATEGORIES),
  isVip: z.boolean(),
  isFeatured: z.boolean(),
  /** The page of the site that opens it. */
  path: z.string(),
  /** A path on our own server. */
  thumbnail: z.string().nullable(),
});
export type LobbyGame = z.infer<typeof lobbyGameSchema>;

const gameDetailsSchema = lobbyGameSchema.extend({
  isEnabled: z.boolean(),
  /** All players play the same rounds, which come from a hash chain. */
  isShared: z.boolean(),
  returnPercent: z.number(),
  minStake: z.number(),
  maxStake: z.number(),
  maxPayout: z.number(),
  /** The least time from the start of one round to the start of the next. */
  leastRoundMs: z.number(),
});
export type GameDetails = z.infer<typeof gameDetailsSchema>;

const latestResultSchema = z.object({
  id: z.number(),
  game: lobbyGameSchema,
  /** Masked. */
  player: z.string(),
  stake: z.number(),
  payout: z.number(),
  at: z.string(),
});
export type LatestResult = z.infer<typeof latestResultSchema>;

const gameSettings = {
  /** Games with a position come first, lowest first. */
  position: wholeNumber(1, MAX_GAME_POSITION).nullable(),
  isFeatured: z.boolean(),
  isEnabled: z.boolean(),
};

const staffGameSchema = lobbyGameSchema.extend({
  ...gameSettings,
  position: z.number().nullable(),
  /** In the last seven days. */
  players: z.number(),
  rounds: z.number(),
});
export type StaffGame = z.infer<typeof staffGameSchema>;

const gameFilter = {
  search: textLine(MAX_GAME_SEARCH_LENGTH).optional(),
  provider: textLine(100).optional(),
  offset: wholeNumber(0, 1_000_000).default(0),
  limit: wholeNumber(1, 100).default(LOBBY_PAGE_SIZE),
};
const providerCounts = z.array(z.object({ provider: z.string(), games: z.number() }));

const lobbyPageSchema = z.object({
  items: z.array(lobbyGameSchema),
  total: z.number(),
  /** Of the whole list, whatever the filter. */
  providers: providerCounts,
});
export type LobbyPage = z.infer<typeof lobbyPageSchema>;

const staffGamePageSchema = lobbyPageSchema.extend({ items: z.array(staffGameSchema) });

const myGamesSchema = z.object({ favourites: z.array(lobbyGameSchema), recent: z.array(lobbyGameSchema) });
export type MyGames = z.infer<typeof myGamesSchema>;

const forVisitors = { method: 'GET', access: 'visitor', feature: 'casino' } as const;
const brandId = textLine(30);

export const casinoRoutes = defineRoutes({
  ...casinoTablesRoutes,
  ...casinoRoundRoutes,
  casinoGames: {
    ...forVisitors,
    path: '/casino/games',
    summary: 'A page of one of the lobby’s lists',
    query: z.object({ list: z.enum(CASINO_LISTS).default('top'), ...gameFilter }),
    data: lobbyPageSchema,
  },
  casinoGame: {
    ...forVisitors,
    path: '/casino/games/:gameId',
    summary: 'One of our own games, with its limits on this brand',
    params: z.object({ gameId: casinoGameId }),
    data: gameDetailsSchema,
  },
  casinoLatest: {
    ...forVisitors,
    path: '/casino/latest',
    summary: 'The latest results on this brand, with names masked',
    data: z.array(latestResultSchema),
  },
  casinoMine: {
    method: 'GET',
    path: '/casino/mine',
    summary: "The player's favourite and recently played games",
    access: 'player',
    feature: 'casino',
    data: myGamesSchema,
  },
  casinoFavourite: {
    method: 'POST',
    path: '/casino/favourites',
    summary: 'Add a game to the favourites, or take it out',
    access: 'player',
    feature: 'casino',
    body: z.object({ gameId: casinoGameId, isFavourite: z.boolean() }),
    data: myGamesSchema,
  },
  staffCasinoGames: {
    method: 'GET',
    path: '/admin/casino/games',
    summary: "A page of a brand's games in the lobby's order, disabled ones included",
    access: 'staff',
    query: z.object({ brandId, only: z.enum(['featured', 'disabled']).optional(), ...gameFilter }),
    data: staffGamePageSchema,
  },
  staffSetCasinoGame: {
    method: 'POST',
    path: '/admin/casino/games/:gameId',
    summary: 'Order, feature or disable a game on one brand. What is left out stays as it is',
    access: 'staff',
    params: z.object({ gameId: casinoGameId }),
    body: z
      .object(gameSettings)
      .partial()
      .extend({ brandId, seen: z.object(gameSettings).partial().optional() }),
    data: staffGameSchema,
  },
});
