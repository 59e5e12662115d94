import { DAY_MS } from '@pavilion/contract';
import { MARKET_KINDS } from '@pavilion/contract/matches';
import { mapPage } from '@pavilion/database';
import { ZERO } from '@pavilion/money';
import type { BetResults, BetSource, OwnBets, SportOfMatch } from '@pavilion/ports';
import { type Expression, sql } from 'kysely';
import { type Condition, eb } from '../tables';
import { betsOf, filterOf, type MarketFilter } from './bet-queries';

const byMarket = (playerId: number, query: MarketFilter, ...more: Condition[]): BetResults =>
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
function byDay(playerId: number, query: MarketFilter): BetResults {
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
  return sql.join(parts, sql` union all `);
}

const inMarkets = (own: OwnBets): OwnBets & MarketFilter => ({
  ...own,
  kind: MARKET_KINDS.find((kind) => kind === own.kind),
});

export const exchangeHistory: BetSource = {
  kinds: MARKET_KINDS,
  async page(db, own, page) {
    const bets = await betsOf(db, own.playerId, { ...inMarkets(own), ...page });
    return mapPage(bets, (bet) => ({ product: 'exchange', bet }));
  },
  results: (own) => byMarket(own.playerId, inMarkets(own)),
  roughResults: (own) => byDay(own.playerId, inMarkets(own)),
};

export const sportOfMatch: SportOfMatch = (gameId) =>
  sql`(select sport_id from matches where matches.id = ${gameId})`;
