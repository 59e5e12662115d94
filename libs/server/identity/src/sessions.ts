import { DAY_MS, deviceOf, MINUTE_MS } from '@pavilion/contract';
import type { Device, SignedIn } from '@pavilion/contract/accounts';
import { isStorageFull, type Transaction } from '@pavilion/database';
import type { PlayerSession } from '@pavilion/http';
import { sha256 } from '@pavilion/vault';
import type { Client } from './client';
import type { Context } from './context';
import { recordEvent } from './history';
import { hasGoneIdle, idleLimitMs, markActive } from './idle';
import { userOf } from './players';
import { type Player, tablesOf } from './tables';

const IDLE_LIFE_MS = 30 * DAY_MS;
const MAX_SESSIONS = 100;
/** Spares most requests a write. */
const LAST_SEEN_PRECISION_MS = 5 * MINUTE_MS;
const ACTIVE_PRECISION_MS = 10_000;

/** A session last seen at or before this moment has lapsed. */
export const idleCutOff = ({ clock }: Context): Date => new Date(clock.now() - IDLE_LIFE_MS);

export async function authenticate(
  context: Context,
  token: string,
  brandId: string,
  isActivity = false,
): Promise<PlayerSession | null> {
  const { database, clock } = context;
  const found = await context.findSession(sha256(token));
  if (found?.brandId !== brandId) return null;
  const { sessionId, playerId, isDemo } = found;
  const [unseenMs, idleMs] = [clock.now() - found.lastSeenAtMs, clock.now() - found.activeAtMs];
  const limitMs = idleLimitMs(context, brandId);
  if (unseenMs >= IDLE_LIFE_MS || (limitMs && idleMs >= limitMs)) return null;

  if (limitMs && isActivity && idleMs >= ACTIVE_PRECISION_MS) await markActive(context, sessionId);
  if (unseenMs >= LAST_SEEN_PRECISION_MS) {
    await tablesOf(database.db)
      .updateTable('player_sessions')
      .set({ last_seen_at: clock.date() })
      .where('id', '=', sessionId)
      .execute()
      .catch((error: unknown) => {
        // On a full disk a player can still read their balance and bets.
        if (!isStorageFull(error)) throw error;
      });
  }
  return { sessionId, playerId, brandId, isDemo };
}

export interface Ending {
  playerId: number;
  only?: number;
  except?: number;
  /** Spares this many, the most recently used. */
  beyond?: number;
}

/** Revokes tokens, and closes their sockets once that is committed. Answers how many there were. */
export async function endSessions({ push }: Context, tx: Transaction, ending: Ending): Promise<number> {
  const { playerId, only, except, beyond = 0 } = ending;
  let chosen = tablesOf(tx.db).selectFrom('player_sessions').select('id').where('player_id', '=', playerId);
  if (only !== undefined) chosen = chosen.where('id', '=', only);
  if (except !== undefined) chosen = chosen.where('id', '<>', except);
  const ended = await tablesOf(tx.db)
    .deleteFrom('player_sessions')
    .where('id', 'in', chosen.orderBy('last_seen_at', 'desc').orderBy('id', 'desc').offset(beyond))
    .returning('id')
    .execute();
  tx.afterCommit(() => push.endSessions(ended.map(({ id }) => id)));
  if (ended.length > 0) tx.afterCommit(() => push.toPlayer(playerId, 'devices_changed', {}));
  return ended.length;
}

export async function openSession(
  context: Context,
  tx: Transaction,
  player: Player,
  client: Client,
): Promise<SignedIn> {
  const token = context.random.token();
  const now = context.clock.date();
  await tablesOf(tx.db)
    .insertInto('player_sessions')
    .values({
      token_hash: sha256(token),
      player_id: player.id,
      address: client.address,
      user_agent: client.userAgent,
      created_at: now,
      last_seen_at: now,
      active_at: now,
    })
    .execute();
  if (!player.is_demo) {
    await endSessions(context, tx, { playerId: player.id, beyond: MAX_SESSIONS });
    await trustNetwork(context, tx, player.id, client);
    await recordEvent(
      context,
      tx.db,
      player.id,
      'signed_in',
      `${client.address} · ${deviceOf(client.userAgent)}`,
    );
    tx.afterCommit(() => context.push.toPlayer(player.id, 'devices_changed', {}));
  }
  return { token, user: userOf(player) };
}

/** Remembers where a player has proved who they are. Strangers' failed tries do not lock them out there. */
export async function trustNetwork(
  { clock }: Context,
  tx: Transaction,
  playerId: number,
  client: Client,
): Promise<void> {
  const seen = { last_login_at: clock.date() };
  await tablesOf(tx.db)
    .insertInto('player_addresses')
    .values({ player_id: playerId, network: client.network, ...seen })
    .onConflict((conflict) => conflict.columns(['player_id', 'network']).doUpdateSet(seen))
    .execute();
}

export async function devicesOf(
  context: Context,
  { playerId, sessionId, brandId }: PlayerSession,
): Promise<Device[]> {
  const sessions = await tablesOf(context.database.db)
    .selectFrom('player_sessions')
    .selectAll()
    .where('player_id', '=', playerId)
    .where('last_seen_at', '>', idleCutOff(context))
    .where(({ not }) => not(hasGoneIdle(context, brandId)))
    .orderBy((row) => row('id', '=', sessionId), 'desc')
    .orderBy('last_seen_at', 'desc')
    .execute();
  return sessions.map((session) => ({
    id: session.id,
    userAgent: session.user_agent,
    address: session.address,
    signedInAt: session.created_at.toISOString(),
    lastSeenAt: session.last_seen_at.toISOString(),
    isCurrent: session.id === sessionId,
  }));
}
