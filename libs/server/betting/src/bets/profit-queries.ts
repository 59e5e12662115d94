import { DAY_MS } from '@pavilion/contract';
import { MAX_PROFIT_POINTS, type ProfitAndLoss, type ProfitQuery } from '@pavilion/contract/betting';
import { type Db, rowsOf } from '@pavilion/database';
import { add, type Amount, amountToNumber, subtract, sum, ZERO } from '@pavilion/money';
import { type Expression, sql } from 'kysely';
import { type Condition, eb } from '../tables';
import { filterOf } from './bet-queries';

/** Fewer days than this make too coarse a chart. */
const MIN_DAILY_POINTS = 15;

/** Markets that were settled one after another. `at` is when the last was. */
interface Run extends Record<'staked' | 'profit' | 'commission', Amount> {
  at: Date;
  markets: number;
}

/** at, place, markets, staked, result, commission. */
type Results = Expression<unknown>;

const SUMS = sql`
  sum(markets)::int as markets, sum(staked)::bigint as staked, sum(result)::bigint as result, sum(commission)::bigint as commission`;

const byMarket = (playerId: number, query: ProfitQuery, ...more: Condition[]): Results =>
  eb
    .selectFrom('positions')
    .innerJoin('markets', 'markets.id', 'positions.market_id')
    .innerJoin('matches', 'matches.id', 'markets.match_id')
    .select(['positions.settled_at as at', 'market_id as place', eb.lit(1).as('markets')])
    .select(['staked', 'positions.result', 'commission'])
    .where(
      eb('player_id', '=', playerId)
        .and('staked', '>', sql.lit(ZERO))
        .and('positions.result', 'is not', null),
    )
    .where(eb.and([filterOf(query, 'positions.settled_at'), ...more]));

/** Whole UTC days come from the stored totals, and the part of a day at either end of the period from its markets. */
function byDay(playerId: number, query: ProfitQuery): Results {
  const { sportId, kind, from, to } = query;
  const first = from === undefined ? -Infinity : Math.ceil(Date.parse(from) / DAY_MS) * DAY_MS;
  const end = to === undefined ? Infinity : Math.max(first, Math.floor(Date.parse(to) / DAY_MS) * DAY_MS);
  const moment = (ms: number): Expression<Date> => sql`to_timestamp(${ms}::float8 / 1000)`;
  const parts = [
    sql`
      select last_settled_at as at, 0 as place, markets, staked, result, commission from daily_profits
      where player_id = ${playerId} and markets > 0
        and day >= (${moment(first)} at time zone 'UTC')::date and day < (${moment(end)} at time zone 'UTC')::date
        and sport_id = coalesce(${sportId ?? null}, sport_id) and kind = coalesce(${kind ?? null}, kind)`,
    ...(from === undefined
      ? []
      : [byMarket(playerId, query, eb('positions.settled_at', '<', moment(first)))]),
    ...(to === undefined ? [] : [byMarket(playerId, query, eb('positions.settled_at', '>=', moment(end)))]),
  ];
  return sql`
    select max(at) as at, 0 as place, ${SUMS} from (${sql.join(parts, sql` union all `)}) as parts
    group by (at at time zone 'UTC')::date`;
}

const runsOf = (db: Db, results: Results): Promise<Run[]> =>
  rowsOf(
    db,
    sql<Run>`
      select at, markets, staked, result as profit, commission from (
        select run, max(at) as at, ${SUMS}
        from (select *, ntile(${MAX_PROFIT_POINTS}) over (order by at, place) as run from (${results}) as results) as numbered
        group by run
      ) as runs order by run`,
  );

const marketsIn = (runs: readonly Run[]): number => runs.reduce((count, { markets }) => count + markets, 0);

/** A long history is charted by day, so that its cost does not grow with the number of its markets. */
export async function profitAndLossOf(db: Db, playerId: number, query: ProfitQuery): Promise<ProfitAndLoss> {
  const days = await runsOf(db, byDay(playerId, query));
  const isLong = days.length >= MIN_DAILY_POINTS && marketsIn(days) > MAX_PROFIT_POINTS;
  const runs = isLong ? days : await runsOf(db, byMarket(playerId, query));

  let cumulative = ZERO;
  const points = runs.map(({ at, markets, profit, commission }) => {
    const net = subtract(profit, commission);
    cumulative = add(cumulative, net);
    return {
      at: at.toISOString(),
      markets,
      net: amountToNumber(net),
      cumulative: amountToNumber(cumulative),
    };
  });
  const totalOf = (part: 'staked' | 'profit' | 'commission'): number =>
    amountToNumber(sum(runs.map((run) => run[part])));
  return {
    points,
    total: {
      markets: marketsIn(runs),
      staked: totalOf('staked'),
      profit: totalOf('profit'),
      commission: totalOf('commission'),
      net: amountToNumber(cumulative),
    },
  };
}
