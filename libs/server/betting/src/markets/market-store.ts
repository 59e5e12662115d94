import { assignmentsOf, type Columns, type Db, rowsOf, unnest } from '@pavilion/database';
import { type RawBuilder, sql } from 'kysely';
import type { MarketRow } from './market-row';

const selectMarkets = (where: RawBuilder<unknown>): RawBuilder<MarketRow> => sql`
  select markets.id, match_id as "gameId", sport_id as "sportId", matches.name as "matchName", source, limits,
    key, kind, markets.name, type, params, is_main as "isMain", runners, bet_delay_ms as "betDelayMs",
    heartbeat_at as "heartbeatAt", in_play as "inPlay", feed_suspended as "feedSuspended", ball_running as "ballRunning",
    staff_suspended as "staffSuspended", review, suspensions, seq, last_priority as "lastPriority", prices, quote, probabilities,
    cash_outs_waiting as "cashOutsWaiting", result, revision, closed_at as "closedAt", settled_at as "settledAt"
  from markets join matches on matches.id = match_id where ${where} order by markets.id`;

export const withIds = (ids: readonly number[]): RawBuilder<unknown> => sql`markets.id = any(${ids}::int[])`;
export const ofMatches = (gameIds: readonly number[]): RawBuilder<unknown> =>
  sql`match_id = any(${gameIds}::int[])`;
export const undecidedOf = (gameIds: readonly number[]): RawBuilder<unknown> =>
  sql`${ofMatches(gameIds)} and result is null`;

export const readMarkets = (db: Db, where: RawBuilder<unknown>): Promise<MarketRow[]> =>
  rowsOf(db, selectMarkets(where));

/** Every transaction locks markets first, in id order, and wallets after them. */
export const lockMarkets = (
  db: Db,
  where: RawBuilder<unknown>,
  { skipsLocked = false } = {},
): Promise<MarketRow[]> =>
  rowsOf(
    db,
    sql<MarketRow>`${selectMarkets(where)} for no key update of markets ${skipsLocked ? sql`skip locked` : sql``}`,
  );

const CHANGING: Columns<MarketRow> = {
  runners: ['jsonb', (m) => m.runners],
  bet_delay_ms: ['int', (m) => m.betDelayMs],
  in_play: ['boolean', (m) => m.inPlay],
  feed_suspended: ['boolean', (m) => m.feedSuspended],
  ball_running: ['boolean', (m) => m.ballRunning],
  staff_suspended: ['boolean', (m) => m.staffSuspended],
  review: ['text', (m) => m.review],
  suspensions: ['int', (m) => m.suspensions],
  seq: ['int', (m) => m.seq],
  last_priority: ['int', (m) => m.lastPriority],
  prices: ['jsonb', (m) => m.prices],
  quote: ['jsonb', (m) => m.quote],
  probabilities: ['jsonb', (m) => m.probabilities],
  cash_outs_waiting: ['int', (m) => m.cashOutsWaiting],
  result: ['jsonb', (m) => m.result],
  revision: ['int', (m) => m.revision],
  closed_at: ['timestamptz', (m) => m.closedAt],
  settled_at: ['timestamptz', (m) => m.settledAt],
};

const CHANGING_BY_ID: Columns<MarketRow> = { id: ['int', (m) => m.id], ...CHANGING };
const ASSIGNMENTS = assignmentsOf(CHANGING);

export const saveMarkets = (markets: readonly MarketRow[]): RawBuilder<unknown> =>
  sql`update markets set ${ASSIGNMENTS} from ${unnest(markets, CHANGING_BY_ID)} where markets.id = given.id`;
