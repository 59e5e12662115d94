export const CASINO_TABS = ['top', 'games', 'live', 'vip', 'originals'] as const;

/** The tabs, and the lists that have a page or a shelf of their own. `own` is every game that our server decides. */
export const CASINO_LISTS = ['top', 'games', 'live', 'vip', 'originals', 'slots', 'own', 'featured'] as const;
export type CasinoList = (typeof CASINO_LISTS)[number];

export const GAME_CATEGORIES = ['original', 'slot', 'table', 'live', 'other'] as const;
export type GameCategory = (typeof GAME_CATEGORIES)[number];

/** The `provider` of our own games, which a site shows as its brand's name. */
export const HOUSE_PROVIDER = 'house';

export const LOBBY_PAGE_SIZE = 60;
export const MAX_GAME_SEARCH_LENGTH = 60;
export const MAX_FAVOURITE_GAMES = 200;
export const MAX_CLIENT_SEED_LENGTH = 64;
export const MAX_GAME_POSITION = 9999;
