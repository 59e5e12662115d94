import { DAY_MS } from '@pavilion/contract';
import type { MatchResult, ResultsQuery } from '@pavilion/contract/betting';
import { type Db, type Page, pageOf } from '@pavilion/database';
import type { Pool } from '@pavilion/push';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import { ofMatches } from '../markets/market-store';
import { offeredTo } from '../markets/pools';
import { wordsOf } from '../markets/search-text';
import { type Condition, eb, tablesOf } from '../tables';
import { readOutcomes } from './market-outcomes';

const RESULTS_PAGE_SIZE = 25;

function finishedWithin({ from, to }: ResultsQuery): Condition[] {
  const start = from === undefined ? null : new Date(from);
  const end = to === undefined ? null : new Date(Date.parse(to) + (to.includes('T') ? 0 : DAY_MS));
  if (start && end && start >= end)
    throw new AppError('INVALID_REQUEST', { cause: 'from must come before to' });
  // As numbers, because PostgreSQL and JavaScript write the years 0 and 10000 differently.
  const at = (moment: Date): ReturnType<typeof sql<Date>> => sql`to_timestamp(${moment.getTime() / 1000})`;
  return [
    ...(start ? [eb('finished_at', '>=', at(start))] : []),
    ...(end ? [eb('finished_at', '<', at(end))] : []),
  ];
}

export async function listResults(db: Db, pool: Pool, query: ResultsQuery): Promise<Page<MatchResult>> {
  const { search, sportId, cursor, limit = RESULTS_PAGE_SIZE } = query;
  const finished = tablesOf(db)
    .selectFrom('matches')
    .select(['id as gameId', 'sport_id as sportId', 'name', 'competition', 'source', 'credit', 'score'])
    .select(['starts_at', eb.ref('finished_at').$notNull().as('finished_at'), 'result_number'])
    .where(eb('result_number', 'is not', null).and(offeredTo(pool)))
    .where(eb.and({ sport_id: sportId }))
    .where(eb.and(finishedWithin(query)))
    .where(eb.and(wordsOf(search).map((word): Condition => sql`strpos(search_text, ${word}) > 0`)));
  const { items, nextCursor } = await pageOf(db, finished, 'result_number', { cursor, limit });
  const mains = await readOutcomes(
    db,
    eb('is_main', '=', true).and(ofMatches(items.map(({ gameId }) => gameId))),
  );
  return {
    items: items.flatMap(({ starts_at, finished_at, result_number: _, ...match }) => {
      const market = mains.find(({ gameId }) => gameId === match.gameId)?.outcome;
      const times = { startsAt: starts_at.toISOString(), finishedAt: finished_at.toISOString() };
      return market ? { ...match, ...times, market } : [];
    }),
    nextCursor,
  };
}
