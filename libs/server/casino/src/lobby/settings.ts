import type { StaffGame } from '@pavilion/contract/casino';
import type { Db } from '@pavilion/database';
import { tablesOf } from '../tables';

type GameSettings = Pick<StaffGame, 'position' | 'isFeatured' | 'isEnabled'>;

export const DEFAULT_SETTINGS: GameSettings = { position: null, isFeatured: false, isEnabled: true };

/** Read from the database, so that a game is refused on every node as soon as it is disabled. */
export async function isGameEnabled(db: Db, brandId: string, gameId: string): Promise<boolean> {
  const row = await tablesOf(db)
    .selectFrom('casino_game_settings')
    .select('is_enabled')
    .where((eb) => eb.and({ brand_id: brandId, game_id: gameId }))
    .executeTakeFirst();
  return row?.is_enabled ?? true;
}

export async function settingsOf(db: Db, brandId: string): Promise<Map<string, GameSettings>> {
  const rows = await tablesOf(db)
    .selectFrom('casino_game_settings')
    .select(['game_id as gameId', 'position', 'is_featured as isFeatured', 'is_enabled as isEnabled'])
    .where('brand_id', '=', brandId)
    .execute();
  return new Map(rows.map(({ gameId, ...settings }) => [gameId, settings]));
}

export async function changeSettings(
  db: Db,
  brandId: string,
  gameId: string,
  { position, isFeatured, isEnabled }: Partial<GameSettings>,
): Promise<void> {
  const key = { brand_id: brandId, game_id: gameId };
  // An update leaves out what is undefined.
  const given = { ...key, position, is_featured: isFeatured, is_enabled: isEnabled };
  await tablesOf(db)
    .insertInto('casino_game_settings')
    .values({ ...given, is_featured: isFeatured ?? false, is_enabled: isEnabled ?? true })
    .onConflict((conflict) => conflict.columns(['brand_id', 'game_id']).doUpdateSet(given))
    .execute();
}
