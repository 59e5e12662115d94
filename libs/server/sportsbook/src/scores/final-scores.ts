import type { FinalScore, FinalScoreRequest } from '@pavilion/contract/sportsbook';
import { sportsbookStaffRoutes } from '@pavilion/contract/sportsbook/schemas';
import { type Db, mapPage, pageOf, requireUnchanged, type Transaction, within } from '@pavilion/database';
import type { Api, CsvColumns } from '@pavilion/http';
import { patiently } from '@pavilion/ledger';
import { AppError } from '@pavilion/runtime';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Context } from '../context';
import { payQueuedBets } from '../settlement/pay';
import { type Tables, tablesOf } from '../tables';
import { settleMatchByScore } from './settle-by-score';
import { allowedBy } from './verdict';

type ScoreRow = Omit<FinalScore, 'startsAt'> & { startsAt: Date };

const toFinalScore = (row: ScoreRow): FinalScore => ({ ...row, startsAt: row.startsAt.toISOString() });

/** Each side has a column, since a spreadsheet would read 2-1 as a date. */
const COLUMNS: CsvColumns<FinalScore> = {
  Id: 'gameId',
  Match: 'name',
  Started: { at: 'startsAt' },
  "Feed's home goals": ({ fromFeed }) => fromFeed?.[0],
  "Feed's away goals": ({ fromFeed }) => fromFeed?.[1],
  "Staff's home goals": ({ entered }) => entered?.[0],
  "Staff's away goals": ({ entered }) => entered?.[1],
  Bets: ({ isWaiting }) => (isWaiting ? 'waiting' : 'settled'),
};

const selectScores = (db: Db): SelectQueryBuilder<Tables, 'sportsbook_scores', ScoreRow> =>
  tablesOf(db)
    .selectFrom('sportsbook_scores')
    .select([
      'game_id as gameId',
      'name',
      'starts_at as startsAt',
      'from_feed as fromFeed',
      'entered',
      'is_waiting as isWaiting',
    ]);

async function enterScore(
  context: Context,
  tx: Transaction,
  gameId: number,
  { home, away, seen }: FinalScoreRequest,
): Promise<void> {
  const scores = tablesOf(tx.db).selectFrom('sportsbook_scores').where('game_id', '=', gameId);
  const known = await scores.select(['pool', 'market_id']).executeTakeFirst();
  if (!known) throw new AppError('NOT_FOUND');
  await context.reader().lockForBet(tx, known.pool, [known.market_id]);
  const now = await scores.select('entered').executeTakeFirstOrThrow();
  if (now.entered?.join() !== [home, away].join()) requireUnchanged(seen, now);

  const [match] = await context.reader().matches(tx.db, known.pool, { gameIds: [gameId] });
  const contrary = match?.markets.find((market) => !allowedBy(market)([home, away]));
  if (contrary) throw new AppError('SCORE_CONTRADICTS_RESULT', { market: contrary.name });
  await tablesOf(tx.db)
    .updateTable('sportsbook_scores')
    .set({ entered: sql`jsonb_build_array(${home}::int, ${away}::int)` })
    .where('game_id', '=', gameId)
    .execute();
  await settleMatchByScore(context, tx, gameId);
}

/** Staff give the score that a feed did not, or correct the one that it did. */
export function registerScoreRoutes(api: Api, context: Context): void {
  const { database } = context.platform;

  api.list(sportsbookStaffRoutes.finalScores, COLUMNS, async ({ query, period }) => {
    const all = selectScores(database.db).where(within('starts_at', period));
    const wanted = query.state === 'waiting' ? all.where('is_waiting', '=', sql.lit(true)) : all;
    return mapPage(await pageOf(database.db, wanted, 'gameId', query), toFinalScore);
  });

  api.route(sportsbookStaffRoutes.countWaitingScores, () =>
    tablesOf(database.db)
      .selectFrom('sportsbook_scores')
      .select(sql<number>`count(*)::int`.as('count'))
      .where('is_waiting', '=', sql.lit(true))
      .executeTakeFirstOrThrow(),
  );

  api.route(sportsbookStaffRoutes.settleFinalScore, async ({ params: { id }, body }) => {
    await patiently(database, (tx) => enterScore(context, tx, id, body));
    while (await payQueuedBets(context));
    return toFinalScore(await selectScores(database.db).where('game_id', '=', id).executeTakeFirstOrThrow());
  });
}
