import { MINUTE_MS } from '@pavilion/contract';
import { idleMinutesOf } from '@pavilion/contract/protection';
import type { PlayerSession } from '@pavilion/http';
import { type RawBuilder, sql } from 'kysely';
import type { Context } from './context';
import { tablesOf } from './tables';

/** Null on a brand that does not sign idle players out. */
export function idleLimitMs({ brands }: Context, brandId: string): number | null {
  const brand = brands.get(brandId);
  const minutes = brand && idleMinutesOf(brand);
  return minutes ? minutes * MINUTE_MS : null;
}

/** True of a session whose player has done nothing for as long as their brand allows. */
export function hasGoneIdle(context: Context, brandId: string): RawBuilder<boolean> {
  const limitMs = idleLimitMs(context, brandId);
  return limitMs ? sql`active_at <= ${new Date(context.clock.now() - limitMs)}` : sql`false`;
}

export async function markActive({ database, clock }: Context, sessionId: number): Promise<void> {
  await tablesOf(database.db)
    .updateTable('player_sessions')
    .set({ active_at: clock.date() })
    .where('id', '=', sessionId)
    .execute();
}

export async function idleIn(
  context: Context,
  { sessionId, brandId }: PlayerSession,
): Promise<number | null> {
  const limitMs = idleLimitMs(context, brandId);
  if (!limitMs) return null;
  const session = await tablesOf(context.database.db)
    .selectFrom('player_sessions')
    .select('active_at')
    .where('id', '=', sessionId)
    .executeTakeFirst();
  return Math.max(0, (session?.active_at.getTime() ?? 0) + limitMs - context.clock.now());
}
