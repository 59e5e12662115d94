import { type Db, insertAll, rowsOf, type Transaction } from '@pavilion/database';
import type { Platform } from '@pavilion/ports';
import type { Vault } from '@pavilion/vault';
import { sql } from 'kysely';
import { tablesOf } from '../tables';
import type { VirtualEvent } from './schedule';

/** Longer than any event stays in the list of results. */
const UNBACKED_KEPT_MS = 60 * 60_000;

const inLockOrder = (events: readonly VirtualEvent[]): VirtualEvent[] =>
  [...events].sort((a, b) => (a.eventKey < b.eventKey ? -1 : 1));

const EVENT_COLUMNS = {
  event_key: ['text', (event: VirtualEvent) => event.eventKey],
  starts_at: ['timestamptz', (event: VirtualEvent) => event.startsAt],
} as const;

const labelOf = (eventKey: string): string => `draw ${eventKey}`;

export const sealSeed = (vault: Vault, eventKey: string, seed: string): string =>
  vault.sealText(seed, labelOf(eventKey));

/** Locks events for a bet, and gives those with no seed yet. So no bet follows a draw, whatever the nodes' clocks say. */
export async function lockUndrawn(
  { db }: Transaction,
  events: readonly VirtualEvent[],
): Promise<VirtualEvent[]> {
  if (events.length === 0) return [];
  const insert = insertAll('sportsbook_draws', inLockOrder(events), {
    ...EVENT_COLUMNS,
    has_bets: ['boolean', () => true],
    due_at: EVENT_COLUMNS.starts_at,
  });
  const rows = await rowsOf(
    db,
    sql<{ event_key: string }>`${insert}
      on conflict (event_key) do update set has_bets = true, due_at = excluded.due_at
        where sportsbook_draws.seed is null and sportsbook_draws.sealed_seed is null
      returning event_key`,
  );
  return events.filter(({ eventKey }) => rows.some((row) => row.event_key === eventKey));
}

/** The seeds of events that have started, by key. The first node to ask draws one, and locks its row. */
export async function drawSeeds(
  { random, vault }: Platform,
  db: Db,
  events: readonly VirtualEvent[],
): Promise<Map<string, string>> {
  const insert = insertAll('sportsbook_draws', inLockOrder(events), {
    ...EVENT_COLUMNS,
    sealed_seed: ['text', ({ eventKey }) => sealSeed(vault, eventKey, random.token())],
  });
  const rows = await rowsOf(
    db,
    sql<{ event_key: string; seed: string | null; sealed_seed: string }>`${insert}
      on conflict (event_key) do update set sealed_seed =
        case when sportsbook_draws.seed is null then coalesce(sportsbook_draws.sealed_seed, excluded.sealed_seed) end
      returning event_key, seed, sealed_seed`,
  );
  return new Map(
    rows.map((row) => [row.event_key, row.seed ?? vault.unsealText(row.sealed_seed, labelOf(row.event_key))]),
  );
}

export async function pruneDraws({ database, clock }: Platform): Promise<void> {
  await tablesOf(database.db)
    .deleteFrom('sportsbook_draws')
    .where('has_bets', '=', false)
    .where('starts_at', '<', new Date(clock.now() - UNBACKED_KEPT_MS))
    .execute();
}
