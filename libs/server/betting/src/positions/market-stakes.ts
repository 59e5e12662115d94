import { rowsOf } from '@pavilion/database';
import { ZERO } from '@pavilion/money';
import { profitByWinner } from '@pavilion/odds';
import type { MarketStakes, MatchStake, RunnerMarket } from '@pavilion/ports';
import { sql } from 'kysely';
import { marketReference } from '../markets/market-row';
import { fromStoredPosition, type StoredPosition } from './stored-position';

interface Row extends Pick<MatchStake, 'playerId' | 'placedAt' | 'decidedAt'> {
  readonly marketId: number;
  readonly runners: RunnerMarket['runners'];
  readonly position: StoredPosition;
}

function toStake({ marketId, runners, position, ...stake }: Row): MatchStake {
  const profits = profitByWinner(fromStoredPosition(position));
  return {
    ...stake,
    reference: marketReference(marketId),
    legs: [
      {
        marketId,
        profitIfWon: (id) => profits[runners.findIndex(({ selectionId }) => selectionId === id)] ?? ZERO,
      },
    ],
  };
}

export const marketStakes: MarketStakes = {
  marketIdsOf: async (_db, references) =>
    references.flatMap((reference) => /^market:(\d+)$/.exec(reference)?.[1] ?? []).map(Number),

  marketsAround: (db, marketIds) =>
    rowsOf(
      db,
      sql<RunnerMarket>`
        select id as "marketId", match_id as "gameId", kind, type, params, runners from markets
        where match_id in (select match_id from markets where id = any(${marketIds}::int[])) and kind <> 'fancy'`,
    ),

  async stakesIn(db, playerIds, markets) {
    const rows = await rowsOf(
      db,
      sql<Row>`
        select p.player_id as "playerId", m.id as "marketId", m.runners, p.runners as position,
          earliest.placed_at as "placedAt", m.closed_at as "decidedAt"
        from positions p join markets m on m.id = p.market_id
        join lateral (
          select min(placed_at) as placed_at from orders
          where market_id = p.market_id and player_id = p.player_id and matched > 0) earliest on earliest.placed_at is not null
        where p.market_id = any(${markets.map(({ marketId }) => marketId)}::int[])
          and p.player_id = any(${playerIds}::int[]) and m.result -> 'void' is null`,
    );
    return rows.map(toStake);
  },
};
