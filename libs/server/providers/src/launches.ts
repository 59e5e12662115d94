import { type BrandDefinition, DAY_MS, MINUTE_MS } from '@pavilion/contract';
import type { Db } from '@pavilion/database';
import type { PlayerSession } from '@pavilion/http';
import { sha256 } from '@pavilion/vault';
import type { Game } from './catalogue/games';
import type { ProvidersContext } from './context';
import type { GameProvider } from './provider';
import { type LaunchRow, tablesOf } from './tables';

const IDLE_MS = { standard: 120 * MINUTE_MS, strict: 30 * MINUTE_MS };
const LONGEST_MS = DAY_MS;
const KEPT_MS = 30 * DAY_MS;

/** Returns the token, of which only the hash is kept. */
export async function addLaunch(
  { platform: { random, clock } }: ProvidersContext,
  db: Db,
  { playerId, sessionId }: PlayerSession,
  brand: BrandDefinition,
  { provider, gameId }: Game,
  country: string | undefined,
): Promise<string> {
  const token = random.token();
  const user = { provider: provider.id, player_id: playerId };
  await tablesOf(db)
    .insertInto('provider_launches')
    .values({
      ...user,
      token_hash: sha256(token),
      session_id: sessionId,
      game_id: gameId,
      created_at: clock.date(),
      expires_at: new Date(clock.now() + IDLE_MS[brand.protectionProfile]),
      country,
      seen_at: clock.date(),
    })
    .execute();
  await tablesOf(db)
    .insertInto('provider_users')
    .values(user)
    .onConflict((known) => known.doNothing())
    .execute();
  return token;
}

export const findLaunch = (db: Db, provider: GameProvider, token: string): Promise<LaunchRow | undefined> =>
  tablesOf(db)
    .selectFrom('provider_launches')
    .selectAll()
    .where((row) => row.and({ token_hash: sha256(token), provider: provider.id }))
    .executeTakeFirst();

export const isLive = async (context: ProvidersContext, db: Db, launch: LaunchRow): Promise<boolean> =>
  launch.expires_at.getTime() > context.platform.clock.now() && context.isSignedIn(db, launch.session_id);

export async function prolongLaunch(
  db: Db,
  launch: LaunchRow,
  brand: BrandDefinition,
  now: Date,
): Promise<void> {
  const until = Math.min(
    now.getTime() + IDLE_MS[brand.protectionProfile],
    launch.created_at.getTime() + LONGEST_MS,
  );
  await tablesOf(db)
    .updateTable('provider_launches')
    .set({ expires_at: new Date(until) })
    .where('token_hash', '=', launch.token_hash)
    .execute();
}

export async function dropLaunch(db: Db, token: string): Promise<void> {
  await tablesOf(db).deleteFrom('provider_launches').where('token_hash', '=', sha256(token)).execute();
}

/** A win that comes later than this finds its player by `user`. */
export async function pruneLaunches(db: Db, now: Date): Promise<void> {
  const oldestKept = new Date(now.getTime() - KEPT_MS);
  await tablesOf(db).deleteFrom('provider_launches').where('created_at', '<', oldestKept).execute();
}
