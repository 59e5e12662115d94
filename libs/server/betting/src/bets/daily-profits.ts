import { type Db, fieldsOf, unnest } from '@pavilion/database';
import type { SettledWager } from '@pavilion/ledger';
import { sql } from 'kysely';
import type { MarketRow } from '../markets/market-row';

/**
 * Adds a market's results to its players' totals for the day, and takes a resettled one out of the day that had it.
 * Call it with their wallets locked, before their positions are marked paid.
 */
export async function addToDailyProfits(
  db: Db,
  { id, sportId, kind, revision }: MarketRow,
  wagers: readonly SettledWager[],
  now: Date,
): Promise<void> {
  if (wagers.length === 0) return;
  const given = unnest(wagers, fieldsOf({ int: ['playerId'], bigint: ['staked', 'result', 'commission'] }));
  const takenBack = sql`
    union all select player_id, settled_at, -1, -staked, -earlier_result, -earlier_commission from positions
    where market_id = ${id} and player_id = any(${wagers.map((w) => w.playerId)}::int[]) and staked > 0`;
  await sql`
    insert into daily_profits as stored (player_id, day, sport_id, kind, last_settled_at, markets, staked, result, commission)
    select player_id, (at at time zone 'UTC')::date, ${sportId}::int, ${kind}::text, max(at), sum(markets), sum(staked), sum(result), sum(commission)
    from (
      select player_id, ${now}::timestamptz as at, 1 as markets, staked, result, commission from ${given} where staked > 0
      ${revision > 0 ? takenBack : sql``}
    ) as changes group by 1, 2
    on conflict (player_id, day, sport_id, kind) do update
    set last_settled_at = greatest(stored.last_settled_at, excluded.last_settled_at), markets = stored.markets + excluded.markets,
      staked = stored.staked + excluded.staked, result = stored.result + excluded.result,
      commission = stored.commission + excluded.commission`.execute(db);
}
