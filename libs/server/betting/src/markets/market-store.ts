import { anyOf, assignmentsOf, type Columns, type Db, fieldsOf, rowsOf, unnest } from '@pavilion/database';
import { expressionBuilder, type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { type Condition, eb, type Tables } from '../tables';
import type { MarketRow } from './market-row';

const MARKETS: SelectQueryBuilder<Tables, 'markets' | 'matches', MarketRow> = expressionBuilder<
  Tables,
  never
>()
  .selectFrom('markets')
  .innerJoin('matches', 'matches.id', 'match_id')
  .select(['match_id as gameId', 'sport_id as sportId', 'matches.name as matchName', 'source', 'limits'])
  .select(['markets.id', 'key', 'kind', 'markets.name', 'type', 'params', 'is_main as isMain', 'runners'])
  .select(['bet_delay_ms as betDelayMs', 'heartbeat_at as heartbeatAt', 'in_play as inPlay', 'suspensions'])
  .select(['feed_suspended as feedSuspended', 'staff_suspended as staffSuspended', 'review'])
  .select(['ball_running as ballRunning', 'prices', 'quote', 'probabilities', 'scores'])
  .select(['seq', 'last_priority as lastPriority', 'cash_outs_waiting as cashOutsWaiting'])
  .select(['result', 'revision', 'closed_at as closedAt', 'settled_at as settledAt'])
  .orderBy('markets.id');

export const idsOf = (rows: readonly { id: number }[]): number[] => rows.map(({ id }) => id);

export const withIds = (ids: readonly number[]): Condition => eb('markets.id', '=', anyOf(ids));
export const ofMatches = (gameIds: readonly number[]): Condition => eb('match_id', '=', anyOf(gameIds));

export const IS_UNDECIDED = eb('markets.result', 'is', null);
export const IS_UNPAID = eb('markets.result', 'is not', null).and('markets.settled_at', 'is', null);
/** Its feed has it open, or will open it after this ball. */
export const IS_FED = eb('ball_running', '=', true).or('feed_suspended', '=', false);

export const undecidedOf = (gameIds: readonly number[]): Condition => IS_UNDECIDED.and(ofMatches(gameIds));

export const readMarkets = (db: Db, ...where: Condition[]): Promise<MarketRow[]> =>
  rowsOf(db, sql<MarketRow>`${MARKETS.where(eb.and(where))}`);

/** Every transaction locks markets first, in id order, and wallets after them. */
export function lockMarkets(db: Db, where: Condition, { skipsLocked = false } = {}): Promise<MarketRow[]> {
  const locking = MARKETS.where(where).forNoKeyUpdate('markets');
  return rowsOf(db, sql<MarketRow>`${skipsLocked ? locking.skipLocked() : locking}`);
}

const CHANGING: Columns<MarketRow> = fieldsOf({
  jsonb: ['runners', 'prices', 'quote', 'probabilities', 'scores', 'result'],
  int: ['betDelayMs', 'suspensions', 'seq', 'lastPriority', 'cashOutsWaiting', 'revision'],
  boolean: ['inPlay', 'feedSuspended', 'ballRunning', 'staffSuspended'],
  text: ['review'],
  timestamptz: ['closedAt', 'settledAt'],
});

const CHANGING_BY_ID: Columns<MarketRow> = { id: ['int', (m) => m.id], ...CHANGING };
const ASSIGNMENTS = assignmentsOf(CHANGING);

export const saveMarkets = (markets: readonly MarketRow[]): RawBuilder<unknown> =>
  sql`update markets set ${ASSIGNMENTS} from ${unnest(markets, CHANGING_BY_ID)} where markets.id = given.id`;
