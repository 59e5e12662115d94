import type { MarketKind, MarketResult, Runner } from '@pavilion/contract/matches';
import { type Db, rowsOf } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import type { Side } from '@pavilion/odds';
import { sql } from 'kysely';
import { groupBy } from '../group-by';

export const HOUSE = 0;

export interface FillRow {
  readonly id: bigint;
  readonly marketId: number;
  readonly backId: bigint | null;
  readonly layId: bigint | null;
  readonly price: number;
  readonly stake: Amount;
  readonly at: Date;
}

export const FILLS = sql<FillRow>`
  select id, market_id as "marketId", back_order_id as "backId", lay_order_id as "layId", price, stake, filled_at as at from fills`;

interface Party {
  readonly betId: number;
  readonly playerId: number;
  readonly pool: string;
  readonly runnerIndex: number;
  readonly side: Side;
}

export interface Market {
  readonly marketId: number;
  readonly gameId: number;
  readonly kind: MarketKind;
  readonly matchName: string;
  readonly marketName: string;
  readonly runners: readonly Pick<Runner, 'name' | 'selectionId' | 'removed'>[];
  readonly inPlay: boolean;
  readonly probabilities: readonly number[] | null;
  readonly result: MarketResult | null;
}

/** A fill with its orders. In a cross-match it has only one. */
export interface Fill extends Omit<FillRow, 'backId' | 'layId'> {
  readonly parties: readonly [Party, ...Party[]];
}

/** One side's stake, taken by the other at that price. In a cross-match the taker is on the other side of each leg. */
export interface Trade extends Omit<Fill, 'parties' | 'marketId'> {
  readonly market: Market;
  readonly runnerIndex: number;
  readonly backer: Party;
  readonly layer: Party;
  /** The taker's own fill, in a cross-match. */
  readonly crossedBy?: Fill;
}

export async function marketsById(db: Db, marketIds: readonly number[]): Promise<Map<number, Market>> {
  const rows = await rowsOf(
    db,
    sql<Market>`
      select markets.id as "marketId", match_id as "gameId", kind, matches.name as "matchName", markets.name as "marketName",
        runners, in_play as "inPlay", probabilities, result
      from markets join matches on matches.id = match_id where markets.id = any(${[...new Set(marketIds)]}::int[])`,
  );
  return new Map(rows.map((market) => [market.marketId, market]));
}

export async function withParties(db: Db, rows: readonly FillRow[]): Promise<Fill[]> {
  const idsOf = ({ backId, layId }: FillRow): number[] =>
    [backId, layId].flatMap((id) => (id === null ? [] : Number(id)));
  const orders = await rowsOf(
    db,
    sql<Omit<Party, 'betId'> & { id: bigint }>`
      select id, player_id as "playerId", pool, runner_index as "runnerIndex", side from orders
      where id = any(${[...new Set(rows.flatMap(idsOf))]}::bigint[])`,
  );
  const parties = new Map(orders.map(({ id, ...order }) => [Number(id), { ...order, betId: Number(id) }]));
  return rows.flatMap((row) => {
    const [first, ...rest] = idsOf(row).flatMap((id) => parties.get(id) ?? []);
    return first ? { ...row, parties: [first, ...rest] as const } : [];
  });
}

/**
 * Pairs up one exchange market's fills, which must be in order. A cross-match is stored as its legs on the other
 * runners and then the taker's fill, so the fill that reaches the last runner is the taker's.
 */
export function tradesOf(market: Market, fills: readonly Fill[]): { trades: Trade[]; unfinished: Fill[] } {
  const runnerCount = market.runners.filter(({ removed }) => !removed).length;
  const trades: Trade[] = [];
  let legs: Fill[] = [];
  function add({ id, price, stake, at, parties: [own] }: Fill, other: Party, crossedBy?: Fill): void {
    const [backer, layer] = own.side === 'back' ? [own, other] : [other, own];
    trades.push({ id, price, stake, at, market, runnerIndex: own.runnerIndex, backer, layer, crossedBy });
  }
  for (const fill of fills) {
    const [own, other] = fill.parties;
    if (other) add(fill, other);
    else if (new Set([...legs, fill].map(({ parties }) => parties[0].runnerIndex)).size < runnerCount)
      legs.push(fill);
    else {
      for (const leg of legs) add(leg, own, fill);
      legs = [];
    }
  }
  return { trades, unfinished: legs };
}

const isOfMembers = ({ parties }: Fill): boolean => !parties[0].pool.endsWith('/guests');

const isBetweenPlayers = ({ backer, layer }: Trade): boolean =>
  backer.playerId !== HOUSE && layer.playerId !== HOUSE && backer.playerId !== layer.playerId;

/** The trades between two players in a page of fills, everyone who had a bet matched, and the legs that lack their taker. */
export async function tradesIn(
  db: Db,
  rows: readonly FillRow[],
): Promise<{ trades: Trade[]; bettorIds: number[]; unfinishedIds: number[] }> {
  if (rows.length === 0) return { trades: [], bettorIds: [], unfinishedIds: [] };
  const fills = (await withParties(db, rows)).filter(isOfMembers);
  const byMarket = groupBy(fills, ({ marketId }) => marketId);
  const paired = [...(await marketsById(db, [...byMarket.keys()])).values()].map((market) =>
    tradesOf(market, byMarket.get(market.marketId) ?? []),
  );
  return {
    trades: paired.flatMap(({ trades }) => trades.filter(isBetweenPlayers)),
    bettorIds: fills
      .flatMap(({ parties }) => parties.map(({ playerId }) => playerId))
      .filter((id) => id !== HOUSE),
    unfinishedIds: paired.flatMap(({ unfinished }) => unfinished.map(({ id }) => Number(id))),
  };
}
