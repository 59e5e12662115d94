import { type CasinoList, HOUSE_PROVIDER, type LobbyPage, type StaffGame } from '@pavilion/contract/casino';
import { gameIdOf } from '@pavilion/contract/games';
import { searchable } from './search-text';

export interface ListedGame extends StaffGame {
  readonly searchText: string;
}

/** One brand's games in the lobby's order, disabled ones included. */
export type Shelf = ReadonlyMap<string, ListedGame>;

const IS_IN: Record<CasinoList, (game: ListedGame) => boolean> = {
  top: () => true,
  games: ({ category }) => category !== 'live',
  live: ({ category }) => category === 'live',
  vip: ({ isVip }) => isVip,
  originals: ({ category }) => category === 'original',
  slots: ({ category }) => category === 'slot',
  own: ({ provider }) => provider === HOUSE_PROVIDER,
  featured: ({ isFeatured }) => isFeatured,
};

/** Players come before rounds, so that one busy player cannot put a game first. */
const byPlay = (a: ListedGame, b: ListedGame): number => b.players - a.players || b.rounds - a.rounds;

/** It is reached from inside its game, as long as that is open. */
const isSecondTable = (shelf: Shelf, { gameId, isVip }: ListedGame): boolean =>
  isVip && Boolean(shelf.get(gameIdOf(gameId) ?? '')?.isEnabled);

/** Staff may feature a VIP table, and a player may search for one. */
export function listOf(shelf: Shelf, list: CasinoList, search = ''): ListedGame[] {
  const hasSecondTables = list === 'vip' || list === 'featured' || /\bvip\b/i.test(search);
  const games = [...shelf.values()].filter(
    (game) => game.isEnabled && IS_IN[list](game) && (hasSecondTables || !isSecondTable(shelf, game)),
  );
  return list === 'top' ? games.sort(byPlay) : games;
}

const houseFirst = ({ provider: a }: { provider: string }, { provider: b }: { provider: string }): number =>
  Number(b === HOUSE_PROVIDER) - Number(a === HOUSE_PROVIDER) || a.localeCompare(b);

interface PageQuery {
  search?: string;
  provider?: string;
  offset: number;
  limit: number;
}

/** `houseName` is the brand's, which a site shows as the provider of our own games. */
export function searchGames(
  games: readonly ListedGame[],
  { search = '', provider, offset, limit }: PageQuery,
  houseName = '',
): Omit<LobbyPage, 'items'> & { items: ListedGame[] } {
  const counts = new Map<string, number>();
  for (const game of games) counts.set(game.provider, (counts.get(game.provider) ?? 0) + 1);
  const words = search.split(/\s+/).map(searchable);
  const house = searchable(houseName);
  const has = (game: ListedGame, word: string): boolean =>
    game.searchText.includes(word) || (game.provider === HOUSE_PROVIDER && house.includes(word));
  const found = games.filter(
    (game) => (!provider || game.provider === provider) && words.every((word) => has(game, word)),
  );
  const providers = [...counts].map(([name, count]) => ({ provider: name, games: count })).sort(houseFirst);
  return { items: found.slice(offset, offset + limit), total: found.length, providers };
}
