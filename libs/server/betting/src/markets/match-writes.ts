import type { MatchPhase, MatchSource, Score } from '@pavilion/contract/matches';
import type { Db, Transaction } from '@pavilion/database';
import type { MatchListing } from '@pavilion/ports';
import { sql } from 'kysely';
import type { BettingContext } from '../context';
import { matchAudience } from '../live/audiences';
import { eb, tablesOf } from '../tables';
import { addMarkets } from './add-markets';
import { MATCH_STATE, withGameIds } from './match-queries';
import { poolsFor } from './pools';
import { searchTextOf } from './search-text';

export function announceListChange({ platform, brands }: BettingContext, source: MatchSource): void {
  for (const pool of poolsFor(brands, source)) platform.push.toVisitors({ pool }, 'matches_changed', {});
}

/** A listing with no key has no feed: its markets are open at once, and need no heartbeat. Returns the gameId. */
export async function insertMatch(
  context: BettingContext,
  tx: Transaction,
  listing: Omit<MatchListing, 'key'> & { key: string | null },
): Promise<number> {
  const { key, source, sportId, name, competition, credit, startsAt, recorded } = listing;
  const changing = { name, competition, starts_at: startsAt, search_text: searchTextOf(listing) };
  const heardAt = key === null ? null : context.platform.clock.date();
  const match = await tablesOf(tx.db)
    .insertInto('matches')
    .values({
      ...changing,
      feed_key: key,
      source,
      sport_id: sportId,
      credit,
      recorded,
      heartbeat_at: heardAt,
    })
    .onConflict((conflict) => conflict.column('feed_key').doUpdateSet(changing))
    .returning('id')
    .executeTakeFirstOrThrow();
  await addMarkets(context, tx, match.id, listing.markets, key === null ? 'staff' : 'feed');
  tx.afterCommit(() => announceListChange(context, source));
  return match.id;
}

const NEXT_RESULT_NUMBER = sql<bigint>`coalesce(result_number, nextval('result_numbers'))`;

interface MatchChange {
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
  const nextPhase = sql<MatchPhase>`case when phase = 'finished' then phase else coalesce(${phase ?? null}, phase) end`;
  const nextScore = eb.fn.coalesce(eb.val(score ?? null), 'score');
  const finishedAt = eb.fn.coalesce(
    'finished_at',
    eb.val(phase === 'finished' ? context.platform.clock.date() : null),
  );
  const tables = tablesOf(tx.db);
  const changed = await tables
    .updateTable('matches')
    .from(tables.selectFrom('matches').select('phase as was').where('id', '=', gameId).as('earlier'))
    .set({ version: eb('version', '+', 1), phase: nextPhase, score: nextScore, finished_at: finishedAt })
    .set(phase === 'finished' ? { result_number: NEXT_RESULT_NUMBER } : {})
    .where('id', '=', gameId)
    .where(eb('phase', '<>', nextPhase).or('score', 'is distinct from', nextScore))
    .returning([...MATCH_STATE, 'source', 'was'])
    .executeTakeFirst();
  if (!changed) return;
  const { source, was, ...state } = changed;
  tx.afterCommit(() => {
    for (const pool of poolsFor(context.brands, source))
      context.platform.push.toVisitors(matchAudience(pool, gameId), 'match_state', state);
    if (was !== state.phase) announceListChange(context, source);
  });
}

/** Locks matches in id order, after their markets. Answers those that it got. */
export async function lockMatches(
  db: Db,
  gameIds: readonly number[],
  { skipsLocked = false } = {},
): Promise<number[]> {
  const matches = tablesOf(db).selectFrom('matches').select('id').where(withGameIds(gameIds));
  const locking = matches.orderBy('id').forNoKeyUpdate();
  return (await (skipsLocked ? locking.skipLocked() : locking).execute()).map(({ id }) => id);
}

/** Stores a heartbeat for matches that are locked. */
export async function hearOfMatches(db: Db, gameIds: readonly number[], now: Date): Promise<void> {
  if (gameIds.length === 0) return;
  await tablesOf(db).updateTable('matches').set({ heartbeat_at: now }).where(withGameIds(gameIds)).execute();
}
