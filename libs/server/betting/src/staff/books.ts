import { PLAY_CURRENCY } from '@pavilion/contract';
import { type HouseBook, type HouseLiability, MAX_LISTED_LIABILITIES } from '@pavilion/contract/betting';
import { anyOf } from '@pavilion/database';
import { amount, amountFromWire, amountToNumber, sum } from '@pavilion/money';
import { flatPosition, holdFor, type Position, profitByRuns, profitByWinner } from '@pavilion/odds';
import type { Pool } from '@pavilion/push';
import { type RawBuilder, sql } from 'kysely';
import type { BettingContext } from '../context';
import { HOUSE } from '../exchange/order';
import { houseCapOf } from '../markets/limits';
import type { MarketRow } from '../markets/market-row';
import { idsOf, IS_UNDECIDED, readMarkets } from '../markets/market-store';
import { pricesIn } from '../markets/market-view';
import { bookPoolOf, denominationOf, isForGuests } from '../markets/pools';
import { asFancy, fromStoredPosition, outcomesIn } from '../positions/position';
import { countOf, eb, type Tables, tablesOf } from '../tables';

/** Staff belong to no brand, so their replies show the play-money prices of registered players. */
export const STAFF_POOL: Pool = `${PLAY_CURRENCY}/play`;

type PoolLabel = Pick<HouseBook, 'currency' | 'moneyMode' | 'isForGuests'>;

const labelOf = (pool: Pool): PoolLabel => ({
  ...denominationOf(pool),
  ...(isForGuests(pool) && { isForGuests: true }),
});
const poolOf = (label: PoolLabel): Pool => bookPoolOf(label, { isDemo: label.isForGuests === true });

function outcomesOf({ kind, runners }: MarketRow, position: Position): HouseBook['outcomes'] {
  if (kind !== 'fancy')
    return profitByWinner(position).map((profit, index) => ({
      name: runners[index]?.name ?? '',
      profit: amountToNumber(profit),
    }));
  return profitByRuns(asFancy(position)).map(({ from, to, profit }) => ({
    name: to === null ? `${from} or more` : from === to ? `${from}` : `${from} to ${to}`,
    profit: amountToNumber(profit),
  }));
}

const ofHouse = <Column extends 'runners' | 'result'>(
  column: Column,
): RawBuilder<Tables['positions'][Column] | null> =>
  sql`(array_agg(${sql.ref(column)}) filter (where player_id = ${HOUSE}))[1]`;

/** The house's side of each market, for every pool in which something was matched. */
export async function booksOf(
  { platform, houseLiabilityCap }: BettingContext,
  markets: readonly MarketRow[],
): Promise<Map<number, HouseBook[]>> {
  const rows = await tablesOf(platform.database.db)
    .selectFrom('positions')
    .select(['market_id as marketId', 'pool', countOf(eb('player_id', '>', HOUSE)).as('players')])
    .select(ofHouse('runners').as('runners'))
    .select(ofHouse('result').as('result'))
    .where('market_id', '=', anyOf(idsOf(markets)))
    .groupBy(['market_id', 'pool'])
    .orderBy('market_id')
    .orderBy('pool')
    .execute();
  const byId = new Map(markets.map((market) => [market.id, market]));
  const books = new Map<number, HouseBook[]>();
  for (const { marketId, pool, players, runners, result } of rows) {
    const market = byId.get(marketId);
    const matched = market && amount(BigInt(pricesIn(market, pool).matched));
    if (!matched) continue;
    const position = runners ? fromStoredPosition(runners) : flatPosition(market.runners.length);
    const book: HouseBook = {
      ...labelOf(pool),
      players,
      matched: amountToNumber(matched),
      outcomes: outcomesOf(market, position),
      liability: amountToNumber(holdFor(outcomesIn(market.kind, position))),
      cap: amountToNumber(houseCapOf(market, houseLiabilityCap)),
      result: result === null ? null : amountToNumber(result),
    };
    books.set(marketId, [...(books.get(marketId) ?? []), book]);
  }
  return books;
}

export async function houseLiabilities(context: BettingContext): Promise<HouseLiability> {
  const markets = await readMarkets(context.platform.database.db, IS_UNDECIDED, eb('seq', '>', 0));
  const books = await booksOf(context, markets);
  const all = markets
    .flatMap(({ id, gameId, matchName, name, kind }) =>
      (books.get(id) ?? []).map((book) => ({
        ...book,
        gameId,
        matchName,
        marketId: id,
        marketName: name,
        kind,
      })),
    )
    .filter(({ liability }) => liability > 0)
    .sort((a, b) => b.liability - a.liability);

  const totals = [...new Set(all.map(poolOf))].map((pool) => {
    const own = all.filter((book) => poolOf(book) === pool);
    return {
      ...labelOf(pool),
      markets: own.length,
      liability: amountToNumber(sum(own.map(({ liability }) => amountFromWire(liability)))),
    };
  });
  return { totals, markets: all.slice(0, MAX_LISTED_LIABILITIES) };
}
