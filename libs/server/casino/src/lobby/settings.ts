import { type Db, rowsOf } from '@pavilion/database';
import { sql } from 'kysely';

export interface GameSettings {
  readonly position: number | null;
  readonly isFeatured: boolean;
  readonly isEnabled: boolean;
}

export const DEFAULT_SETTINGS: GameSettings = { position: null, isFeatured: false, isEnabled: true };

/** Read from the database, so that a game is refused on every node as soon as it is disabled. */
export async function isGameEnabled(db: Db, brandId: string, gameId: string): Promise<boolean> {
  const disabled = await rowsOf(
    db,
    sql`select 1 from casino_game_settings where brand_id = ${brandId} and game_id = ${gameId} and not is_enabled`,
  );
  return disabled.length === 0;
}

export async function settingsOf(db: Db, brandId: string): Promise<Map<string, GameSettings>> {
  const rows = await rowsOf(
    db,
    sql<GameSettings & { gameId: string }>`
      select game_id as "gameId", position, is_featured as "isFeatured", is_enabled as "isEnabled"
      from casino_game_settings where brand_id = ${brandId}`,
  );
  return new Map(rows.map(({ gameId, ...settings }) => [gameId, settings]));
}

export async function changeSettings(
  db: Db,
  brandId: string,
  gameId: string,
  change: Partial<GameSettings>,
): Promise<void> {
  const { position = null, isFeatured = null, isEnabled = null } = change;
  await sql`
    insert into casino_game_settings as stored (brand_id, game_id, position, is_featured, is_enabled)
    values (${brandId}, ${gameId}, ${position}, ${isFeatured ?? false}, ${isEnabled ?? true})
    on conflict (brand_id, game_id) do update set
      position = case when ${change.position === undefined} then stored.position else excluded.position end,
      is_featured = coalesce(${isFeatured}, stored.is_featured),
      is_enabled = coalesce(${isEnabled}, stored.is_enabled)`.execute(db);
}
