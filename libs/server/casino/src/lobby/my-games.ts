import { MAX_FAVOURITE_GAMES, type MyGames } from '@pavilion/contract/casino';
import { type Db, rowsOf } from '@pavilion/database';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import type { ListedGame, Shelf } from './catalogue';

const RECENT_GAMES = 12;

export async function favouriteIds(db: Db, playerId: number): Promise<string[]> {
  const rows = await rowsOf(
    db,
    sql<{
      game_id: string;
    }>`select game_id from casino_favourites where player_id = ${playerId} order by added_at desc, game_id`,
  );
  return rows.map((row) => row.game_id);
}

const offered = (shelf: Shelf, gameIds: readonly string[]): ListedGame[] =>
  gameIds.flatMap((gameId) => shelf.get(gameId) ?? []).filter(({ isEnabled }) => isEnabled);

export async function myGames(db: Db, shelf: Shelf, playerId: number): Promise<MyGames> {
  const recent = await rowsOf(
    db,
    sql<{ game_id: string }>`
      select game_id from casino_recent_games where player_id = ${playerId} order by played_at desc limit ${RECENT_GAMES}`,
  );
  return {
    favourites: offered(shelf, await favouriteIds(db, playerId)),
    recent: offered(
      shelf,
      recent.map((row) => row.game_id),
    ),
  };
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
  await sql`insert into casino_favourites values (${playerId}, ${gameId}, ${now}) on conflict do nothing`.execute(
    db,
  );
}

export async function removeFavourite(db: Db, playerId: number, gameId: string): Promise<void> {
  await sql`delete from casino_favourites where player_id = ${playerId} and game_id = ${gameId}`.execute(db);
}
