import { HOUSE_PROVIDER, type StaffGame } from '@pavilion/contract/casino';
import { insertAll } from '@pavilion/database';
import type { GameCatalogue, Platform } from '@pavilion/ports';
import { sql } from 'kysely';
import { OWN_GAMES } from '../games/own-games';
import { tablesOf } from '../tables';
import { type ListedGame, type Shelf } from './lists';
import { popularityOf, recordPlays } from './plays';
import { searchTextOf } from './search-text';
import { DEFAULT_SETTINGS, isGameEnabled, settingsOf } from './settings';

/** How far the lobby may lag behind play, and behind a change made on another node. */
const FRESH_FOR_MS = 15_000;
const CATALOGUE_LOCK = 4213;

export interface Catalogue {
  readonly port: GameCatalogue;
  shelfOf(brandId: string): Promise<Shelf>;
  forget(brandId: string): void;
}

const OWN = OWN_GAMES.map(({ id, name, keywords, category, isVip, path }) => ({
  gameId: id,
  name,
  keywords,
  provider: HOUSE_PROVIDER,
  category,
  isVip,
  path,
  thumbnail: null,
}));

const byStaffOrder = (a: StaffGame, b: StaffGame): number =>
  (a.position ?? Number.MAX_SAFE_INTEGER) - (b.position ?? Number.MAX_SAFE_INTEGER) ||
  Number(b.isFeatured) - Number(a.isFeatured);

async function loadShelf({ database: { db }, clock }: Platform, brandId: string): Promise<Shelf> {
  const outside = await tablesOf(db)
    .selectFrom('casino_outside_games')
    .select(['game_id as gameId', 'name', 'provider', 'provider as keywords'])
    .select(['category', 'is_vip as isVip', 'path', 'thumbnail'])
    .where('brand_id', '=', brandId)
    .orderBy((eb) => eb.fn('lower', ['name']))
    .orderBy('game_id')
    .execute();
  const settings = await settingsOf(db, brandId);
  const popularity = await popularityOf(db, brandId, clock.date());
  const games = [...OWN, ...outside].map(({ keywords = '', ...game }): ListedGame => ({
    ...game,
    ...(settings.get(game.gameId) ?? DEFAULT_SETTINGS),
    ...(popularity.get(game.gameId) ?? { players: 0, rounds: 0 }),
    searchText: searchTextOf(game, keywords),
  }));
  return new Map(games.sort(byStaffOrder).map((game) => [game.gameId, game]));
}

/** Keeps each brand's games in memory, read again only when asked for and stale. */
export function createCatalogue(platform: Platform): Catalogue {
  const { database, clock } = platform;
  const shelves = new Map<string, { shelf: Promise<Shelf>; staleAt: number }>();
  const forget = (brandId: string): void => void shelves.delete(brandId);

  return {
    forget,
    shelfOf(brandId) {
      const kept = shelves.get(brandId);
      if (kept && kept.staleAt > clock.now()) return kept.shelf;
      const shelf = loadShelf(platform, brandId);
      shelves.set(brandId, { shelf, staleAt: clock.now() + FRESH_FOR_MS });
      shelf.catch(() => forget(brandId));
      return shelf;
    },
    port: {
      isEnabled: isGameEnabled,
      reportPlays: (tx, plays) => recordPlays(tx.db, plays, clock.date()),
      async replaceGames({ source, brandId }, games) {
        await database.transaction(async ({ db }) => {
          await sql`select pg_advisory_xact_lock(${CATALOGUE_LOCK})`.execute(db);
          await tablesOf(db)
            .deleteFrom('casino_outside_games')
            .where((eb) => eb.and({ brand_id: brandId, source }))
            .execute();
          await sql`${insertAll('casino_outside_games', games, {
            brand_id: ['text', () => brandId],
            source: ['text', () => source],
            game_id: ['text', (game) => game.gameId],
            name: ['text', (game) => game.name],
            provider: ['text', (game) => game.provider],
            category: ['text', (game) => game.category],
            is_vip: ['boolean', (game) => game.isVip ?? false],
            path: ['text', (game) => game.path],
            thumbnail: ['text', (game) => game.thumbnail ?? null],
          })} on conflict do nothing`.execute(db);
        });
        forget(brandId);
      },
    },
  };
}
