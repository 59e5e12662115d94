import { type Db, rowsOf } from '@pavilion/database';
import { minAmount } from '@pavilion/money';
import { sql } from 'kysely';
import { moneyOf } from '../alerts/finding';
import { alertsAbout, isOpen, raise } from '../alerts/store';
import { type Context, windowStart } from '../context';
import { groupBy } from '../group-by';
import { sharedBy, signsIn } from '../links/links';
import { strengthOf } from '../links/signs';
import { distinctPairs, type Pair, pairsTable } from '../pairs';
import { readThresholds } from '../thresholds';
import type { Dealings } from './dealings';
import { marketsById } from './fills';
import { findingsOf } from './passed-findings';
import { atStake, isExclusive, linkedThreshold, type PairMarket, type Pattern, patternsIn } from './patterns';

const MARKETS_PER_PAIR = 500;

/** By the pair's place. */
async function dealingsOf(
  context: Context,
  db: Db,
  pairs: readonly Pair[],
): Promise<Map<number, PairMarket[]>> {
  const rows = await rowsOf(
    db,
    sql<{ place: number; marketId: number; dealings: Dealings }>`
      select place, market_id as "marketId", dealings from ${pairsTable(pairs)}, lateral (
        select * from pair_markets where low_id = first_id and high_id = second_id and traded_at + interval '0' >= ${windowStart(context)}
        order by market_id desc limit ${MARKETS_PER_PAIR}) as own`,
  );
  const markets = await marketsById(
    db,
    rows.map(({ marketId }) => marketId),
  );
  const found = rows.flatMap(({ marketId, ...row }) => {
    const market = markets.get(marketId);
    return market ? { ...row, market } : [];
  });
  return groupBy(found, ({ place }) => place);
}

async function dealOnlyTogether(db: Db, pair: Pair, pattern: Pattern): Promise<boolean> {
  const marketIds = pattern.markets.map(({ market }) => market.marketId);
  const rows = await rowsOf(
    db,
    sql<{ payout: bigint }>`
      select sum(payout)::bigint as payout from unnest(${pair}::int[]) as player(id), unnest(${marketIds}::int[]) as market(id),
        lateral (select sum(matched + matched_profit) as payout from orders where market_id = market.id and player_id = player.id) as own
      group by player.id`,
  );
  return isExclusive(
    pattern,
    rows.map(({ payout }) => payout),
  );
}

/** For pairs who have just traded, had a market settled, or turned out to be linked. */
export async function checkMoneyPassed(context: Context, db: Db, touched: readonly Pair[]): Promise<void> {
  const pairs = distinctPairs(touched);
  if (pairs.length === 0) return;
  const dealt = await dealingsOf(context, db, pairs);
  if (dealt.size === 0) return;
  const known = await context.players.byIds(db, [...new Set(pairs.flat())]);
  const thresholdOf = await readThresholds(context, db);

  const sizeable = pairs.flatMap((pair, place) => {
    const [low, high] = pair.map((id) => known.get(id));
    const markets = dealt.get(place) ?? [];
    if (!low || !high || low.isDemo || high.isDemo) return [];
    const threshold = minAmount(
      thresholdOf(low.brandId, 'moneyPassed'),
      thresholdOf(high.brandId, 'moneyPassed'),
    );
    const stake = markets.reduce((sum, each) => sum + atStake(each), 0n);
    return stake >= linkedThreshold(threshold) ? { pair, markets, threshold, brandId: low.brandId } : [];
  });
  const shared = await sharedBy(
    db,
    sizeable.map(({ pair }) => pair),
  );

  for (const [place, { pair, markets, threshold, brandId }] of sizeable.entries()) {
    const signs = signsIn(shared[place] ?? []);
    const patterns: Pattern[] = [];
    for (const pattern of patternsIn(markets, threshold, strengthOf(signs)))
      if (!pattern.needsExclusive || (await dealOnlyTogether(db, pair, pattern))) patterns.push(pattern);
    if (patterns.length === 0) continue;
    const open = (await alertsAbout(db, 'money_passed', pair)).find(isOpen);
    const findings = findingsOf(patterns, pair, signs, moneyOf(context.brands, brandId));
    await raise(context, db, 'money_passed', open, { findings, heldIds: pair });
  }
}
