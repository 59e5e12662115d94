import { MAX_FAVOURITE_GAMES, type MyGames } from '@pavilion/contract/casino';
import type { Db } from '@pavilion/database';
import { AppError } from '@pavilion/runtime';
import { tablesOf } from '../tables';
import type { ListedGame, Shelf } from './lists';

const RECENT_GAMES = 12;

export async function favouriteIds(db: Db, playerId: number): Promise<string[]> {
  const rows = await tablesOf(db)
    .selectFrom('casino_favourites')
    .select('game_id')
    .where('player_id', '=', playerId)
    .orderBy('added_at', 'desc')
    .orderBy('game_id')
    .execute();
  return rows.map((row) => row.game_id);
}

const offered = (shelf: Shelf, gameIds: readonly string[]): ListedGame[] =>
  gameIds.flatMap((gameId) => shelf.get(gameId) ?? []).filter(({ isEnabled }) => isEnabled);

export async function myGames(db: Db, shelf: Shelf, playerId: number): Promise<MyGames> {
  const recent = await tablesOf(db)
    .selectFrom('casino_recent_games')
    .select('game_id')
    .where('player_id', '=', playerId)
    .orderBy('played_at', 'desc')
    .limit(RECENT_GAMES)
    .execute();
  const recentIds = recent.map((row) => row.game_id);
  return { favourites: offered(shelf, await favouriteIds(db, playerId)), recent: offered(shelf, recentIds) };
}

export async function addFavourite(
  db: Db,
  shelf: Shelf,
  playerId: number,
  gameId: string,
  now: Date,
): Promise<void> {
  if (!shelf.has(gameId)) throw new AppError('GAME_NOT_FOUND');
  // Only those that the player can see, and so take out, count toward the limit.
  const others = offered(shelf, await favouriteIds(db, playerId)).filter((game) => game.gameId !== gameId);
  if (others.length >= MAX_FAVOURITE_GAMES)
    throw new AppError('TOO_MANY_FAVOURITES', { max: MAX_FAVOURITE_GAMES });
  await tablesOf(db)
    .insertInto('casino_favourites')
    .values({ player_id: playerId, game_id: gameId, added_at: now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function removeFavourite(db: Db, playerId: number, gameId: string): Promise<void> {
  await tablesOf(db)
    .deleteFrom('casino_favourites')
    .where((eb) => eb.and({ player_id: playerId, game_id: gameId }))
    .execute();
}
