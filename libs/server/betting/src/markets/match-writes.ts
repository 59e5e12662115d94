import type { MatchPhase, MatchSource, MatchState, Score } from '@pavilion/contract/matches';
import { rowsOf, type Transaction } from '@pavilion/database';
import type { MatchListing } from '@pavilion/ports';
import { sql } from 'kysely';
import type { BettingContext } from '../context';
import { matchAudience } from '../live/audiences';
import { addMarkets } from './add-markets';
import { MATCH_STATE_COLUMNS } from './match-queries';
import { poolsFor } from './pools';

function announceListChange({ platform, brands }: BettingContext, source: MatchSource): void {
  for (const pool of poolsFor(brands, source)) platform.push.toVisitors({ pool }, 'matches_changed', {});
}

/** A listing with no key has no feed: its markets are open at once, and need no heartbeat. Returns the gameId. */
export async function insertMatch(
  context: BettingContext,
  tx: Transaction,
  listing: Omit<MatchListing, 'key'> & { key: string | null },
): Promise<number> {
  const { key, source, sportId, name, competition, credit, startsAt } = listing;
  const [match] = await rowsOf(
    tx.db,
    sql<{ id: number }>`
      insert into matches (feed_key, source, sport_id, name, competition, credit, starts_at, heartbeat_at)
      values (${key}, ${source}, ${sportId}, ${name}, ${competition}, ${credit}, ${startsAt}, ${key === null ? null : context.platform.clock.date()})
      on conflict (feed_key) do update set name = excluded.name, competition = excluded.competition, starts_at = excluded.starts_at
      returning id`,
  );
  if (!match) throw new Error('The match was not stored');
  await addMarkets(context, tx, match.id, listing.markets, key === null ? 'staff' : 'feed');
  tx.afterCommit(() => announceListChange(context, source));
  return match.id;
}

export interface MatchChange {
  readonly gameId: number;
  /** A finished match stays so. */
  readonly phase?: MatchPhase;
  readonly score?: Score;
}

/** Call after locking any of the match's markets that the transaction needs. What changes nothing is not pushed. */
export async function changeMatch(
  context: BettingContext,
  tx: Transaction,
  { gameId, phase, score }: MatchChange,
): Promise<void> {
  const nextPhase = sql`case when phase = 'finished' then phase else coalesce(${phase ?? null}, phase) end`;
  const nextScore = sql`coalesce(${score ? JSON.stringify(score) : null}::jsonb, score)`;
  const [changed] = await rowsOf(
    tx.db,
    sql<MatchState & { source: MatchSource; was: MatchPhase }>`
      update matches set version = version + 1, phase = ${nextPhase}, score = ${nextScore},
        finished_at = coalesce(finished_at, ${phase === 'finished' ? context.platform.clock.date() : null})
      from (select phase as was from matches where id = ${gameId}) as earlier
      where id = ${gameId} and (phase <> ${nextPhase} or score is distinct from ${nextScore})
      returning ${MATCH_STATE_COLUMNS}, source, was`,
  );
  if (!changed) return;
  const { source, was, ...state } = changed;
  tx.afterCommit(() => {
    for (const pool of poolsFor(context.brands, source))
      context.platform.push.toVisitors(matchAudience(pool, gameId), 'match_state', state);
    if (was !== state.phase) announceListChange(context, source);
  });
}

/** Locks all of the matches in id order, and stores a heartbeat for those that a feed spoke of. */
export async function touchMatches(
  { db }: Transaction,
  gameIds: readonly number[],
  heard: readonly number[],
  now: Date,
): Promise<void> {
  await sql`
    update matches set heartbeat_at = case when id = any(${heard}::int[]) then ${now} else heartbeat_at end
    where id in (select id from matches where id = any(${gameIds}::int[]) order by id for no key update)`.execute(
    db,
  );
}

/** Stores a heartbeat. A match that is locked misses it, which it can afford twice running, and holds up no other. */
export async function hearOfMatches(
  { db }: Transaction,
  gameIds: readonly number[],
  now: Date,
): Promise<void> {
  await sql`
    update matches set heartbeat_at = ${now}
    where id in (select id from matches where id = any(${gameIds}::int[]) for no key update skip locked)`.execute(
    db,
  );
}
