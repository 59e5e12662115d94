import { type Db, rowsOf } from '@pavilion/database';
import type { ProductAudit } from '@pavilion/ledger';
import { flatPosition, type Position } from '@pavilion/odds';
import { sql } from 'kysely';
import { HOUSE } from './exchange/order';
import { marketReference } from './markets/market-row';
import { IS_UNPAID, readMarkets } from './markets/market-store';
import {
  holdIn,
  plusMatched,
  plusUnmatched,
  type Stake,
  type StoredPosition,
  toStoredPosition,
} from './positions/position';

interface Stakeholder {
  marketId: number;
  playerId: number;
}

interface Piece extends Stakeholder, Stake {
  runnerCount: number;
  isMatched: boolean;
}

const keyOf = ({ marketId, playerId }: Stakeholder): string => `player ${playerId} in market ${marketId}`;

const FILLS_BY_ORDER = sql`(
  select back_order_id as order_id, price, stake from fills where back_order_id is not null
  union all select lay_order_id, price, stake from fills where lay_order_id is not null
) as parts`;

/** Each fill, each bet struck with the house and each unmatched remainder of players' unsettled orders. */
const openPieces = (db: Db): Promise<Piece[]> =>
  rowsOf(
    db,
    sql<Piece>`
      select market_id as "marketId", player_id as "playerId", jsonb_array_length(runners) as "runnerCount",
        orders.kind, runner_index as "runnerIndex", line, side, pieces.price, pieces.stake, is_matched as "isMatched"
      from (
        select order_id, price, stake, true as is_matched from ${FILLS_BY_ORDER}
        union all
        select id, price, matched, true from orders where kind <> 'match_odds' and matched > 0
        union all
        select id, price, stake - matched, false from orders where state in ('pending', 'resting')
      ) as pieces
      join orders on orders.id = order_id join markets on markets.id = market_id
      where orders.settled_at is null and player_id > ${HOUSE}`,
  );

async function ordersAtOddsWithFills(db: Db): Promise<string[]> {
  const rows = await rowsOf(
    db,
    sql<{ id: bigint }>`
      select coalesce(id, order_id) as id from (select * from orders where kind = 'match_odds') as orders
      full join (select order_id, sum(stake) as filled, sum(stake * (price - 100) / 100) as profit from ${FILLS_BY_ORDER} group by 1) as sums on order_id = id
      where coalesce(matched, 0) <> coalesce(filled, 0) or coalesce(matched_profit, 0) <> coalesce(profit, 0) order by 1`,
  );
  return rows.map(({ id }) => `the matched part of order ${id} is not the sum of its fills`);
}

/** Every matched bet has another side, so on each runner or line the positions of a pool add up to nothing. */
async function unbalancedMarkets(db: Db): Promise<string[]> {
  const rows = await rowsOf(
    db,
    sql<{ id: number }>`
      select distinct market_id as id from positions cross join jsonb_array_elements(runners) with ordinality as entries(entry, place)
      where market_id in (select id from markets where result is null)
      group by market_id, pool, coalesce((entry->>4)::bigint, place)
      having sum((entry->>0)::numeric) <> 0 or sum((entry->>1)::numeric) <> 0 order by 1`,
  );
  return rows.map(({ id }) => `the positions in market ${id} do not add up to zero`);
}

/** Rebuilds every open position from orders and fills, without the positions that the exchange keeps as it goes. */
export async function auditExchange(db: Db): Promise<ProductAudit> {
  const rebuilt = new Map<string, Piece & { position: Position }>();
  for (const piece of await openPieces(db)) {
    const before = rebuilt.get(keyOf(piece))?.position ?? flatPosition(piece.runnerCount);
    rebuilt.set(keyOf(piece), {
      ...piece,
      position: (piece.isMatched ? plusMatched : plusUnmatched)(before, piece),
    });
  }

  const kept = await rowsOf(
    db,
    sql<Stakeholder & { runners: StoredPosition }>`
      select market_id as "marketId", player_id as "playerId", runners from positions
      where result is null and earlier_result is null and player_id > ${HOUSE}`,
  );
  const drifted = kept.filter(
    (row) =>
      String(row.runners) !==
      String(toStoredPosition(rebuilt.get(keyOf(row))?.position ?? flatPosition(row.runners.length))),
  );
  const settling = await readMarkets(db, IS_UNPAID);

  return {
    holds: [...rebuilt.values()].map(({ playerId, marketId, kind, position }) => ({
      playerId,
      reference: marketReference(marketId),
      amount: holdIn(kind, position),
    })),
    settling: settling.map(({ id }) => marketReference(id)),
    problems: [
      ...drifted.map((row) => `the position of ${keyOf(row)} is not what their bets add up to`),
      ...(await ordersAtOddsWithFills(db)),
      ...(await unbalancedMarkets(db)),
    ],
  };
}
