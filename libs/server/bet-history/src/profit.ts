import { MAX_PROFIT_POINTS, type ProfitAndLoss } from '@pavilion/contract/bet-history';
import { type Db, rowsOf } from '@pavilion/database';
import { add, type Amount, amountToNumber, subtract, sum, ZERO } from '@pavilion/money';
import type { BetResults, OwnBets } from '@pavilion/ports';
import { sql } from 'kysely';
import type { Sources } from './merged-page';

/** Fewer days than this make too coarse a chart. */
const MIN_DAILY_POINTS = 15;

/** Results that were settled one after another. `at` is when the last was. */
interface Run extends Record<'staked' | 'profit' | 'commission', Amount> {
  at: Date;
  markets: number;
}

const SUMS = sql`
  sum(markets)::int as markets, sum(staked)::bigint as staked, sum(result)::bigint as result, sum(commission)::bigint as commission`;

const byDay = (results: BetResults): BetResults => sql`
  select max(at) as at, 0 as place, ${SUMS} from (${results}) as parts group by (at at time zone 'UTC')::date`;

const runsOf = (db: Db, results: BetResults): Promise<Run[]> =>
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
export async function profitAndLossOf(db: Db, sources: Sources, own: OwnBets): Promise<ProfitAndLoss> {
  const asked = sources.filter((source) => source !== null);
  const runsIn = async (parts: BetResults[], group = (all: BetResults): BetResults => all): Promise<Run[]> =>
    parts.length === 0 ? [] : runsOf(db, group(sql.join(parts, sql` union all `)));
  const days = await runsIn(
    asked.map((source) => source.roughResults(own)),
    byDay,
  );
  const isLong = days.length >= MIN_DAILY_POINTS && marketsIn(days) > MAX_PROFIT_POINTS;
  const runs = isLong ? days : await runsIn(asked.map((source) => source.results(own)));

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
