import type { BrandDefinition } from '@pavilion/contract';
import { type Db, rowsOf } from '@pavilion/database';
import type { PlayerSession } from '@pavilion/http';
import { sha256 } from '@pavilion/vault';
import { sql } from 'kysely';
import type { Game } from './catalogue/games';
import type { ProvidersContext } from './context';
import type { GameProvider } from './provider';

const MINUTE_MS = 60_000;
const IDLE_MS = { standard: 120 * MINUTE_MS, strict: 30 * MINUTE_MS };
const LONGEST_MS = 24 * 60 * MINUTE_MS;
const KEPT_MS = 30 * LONGEST_MS;

export interface LaunchRow {
  readonly tokenHash: string;
  readonly playerId: number;
  readonly sessionId: number;
  readonly gameId: string;
  readonly createdAt: Date;
  readonly expiresAt: Date;
  readonly country: string | null;
  readonly seenAt: Date;
}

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
  const expiresAt = new Date(clock.now() + IDLE_MS[brand.protectionProfile]);
  await sql`
    insert into provider_launches (token_hash, provider, player_id, session_id, game_id, created_at, expires_at, country, seen_at)
    values (${sha256(token)}, ${provider.id}, ${playerId}, ${sessionId}, ${gameId}, ${clock.date()}, ${expiresAt},
      ${country ?? null}, ${clock.date()})`.execute(db);
  await sql`insert into provider_users values (${provider.id}, ${playerId}) on conflict do nothing`.execute(
    db,
  );
  return token;
}

export async function findLaunch(
  db: Db,
  provider: GameProvider,
  token: string,
): Promise<LaunchRow | undefined> {
  const [launch] = await rowsOf(
    db,
    sql<LaunchRow>`
      select token_hash as "tokenHash", player_id as "playerId", session_id as "sessionId", game_id as "gameId",
        created_at as "createdAt", expires_at as "expiresAt", country, seen_at as "seenAt"
      from provider_launches where token_hash = ${sha256(token)} and provider = ${provider.id}`,
  );
  return launch;
}

export const isLive = async (context: ProvidersContext, db: Db, launch: LaunchRow): Promise<boolean> =>
  launch.expiresAt.getTime() > context.platform.clock.now() && context.isSignedIn(db, launch.sessionId);

export async function prolongLaunch(
  db: Db,
  launch: LaunchRow,
  brand: BrandDefinition,
  now: Date,
): Promise<void> {
  const until = Math.min(
    now.getTime() + IDLE_MS[brand.protectionProfile],
    launch.createdAt.getTime() + LONGEST_MS,
  );
  await sql`update provider_launches set expires_at = ${new Date(until)} where token_hash = ${launch.tokenHash}`.execute(
    db,
  );
}

export async function dropLaunch(db: Db, token: string): Promise<void> {
  await sql`delete from provider_launches where token_hash = ${sha256(token)}`.execute(db);
}

/** A win that comes later than this finds its player by `user`. */
export async function pruneLaunches(db: Db, now: Date): Promise<void> {
  await sql`delete from provider_launches where created_at < ${new Date(now.getTime() - KEPT_MS)}`.execute(
    db,
  );
}
