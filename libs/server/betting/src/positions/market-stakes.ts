import { anyOf } from '@pavilion/database';
import { ZERO } from '@pavilion/money';
import { profitByWinner } from '@pavilion/odds';
import type { MarketStakes, MatchStake, RunnerMarket } from '@pavilion/ports';
import { sql } from 'kysely';
import { marketReference } from '../markets/market-row';
import { withIds } from '../markets/market-store';
import { eb, tablesOf } from '../tables';
import { fromStoredPosition, type StoredPosition } from './position';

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

  async marketsAround(db, marketIds) {
    const rows = await tablesOf(db)
      .selectFrom('markets')
      .select(['id as marketId', 'match_id as gameId', 'kind', 'type', 'params', 'runners'])
      .where('match_id', 'in', eb.selectFrom('markets').select('match_id').where(withIds(marketIds)))
      .where('kind', '<>', 'fancy')
      .execute();
    return rows.map((row) => ({ ...row, type: row.type ?? undefined, params: row.params ?? undefined }));
  },

  async stakesIn(db, playerIds, markets) {
    const earliest = eb
      .selectFrom('orders')
      .select(eb.fn.min('placed_at').as('placedAt'))
      .whereRef('orders.market_id', '=', 'positions.market_id')
      .whereRef('orders.player_id', '=', 'positions.player_id')
      .where('matched', '>', ZERO);
    const rows = await tablesOf(db)
      .selectFrom('positions')
      .innerJoin('markets', 'markets.id', 'market_id')
      .crossJoinLateral(earliest.as('earliest'))
      .select(['player_id as playerId', 'market_id as marketId', 'placedAt', 'closed_at as decidedAt'])
      .select(['markets.runners', 'positions.runners as position'])
      .where('market_id', '=', anyOf(markets.map(({ marketId }) => marketId)))
      .where('player_id', '=', anyOf(playerIds))
      .where('placedAt', 'is not', null)
      .where(sql`markets.result -> 'void'`, 'is', null)
      .execute();
    return rows.map(toStake);
  },
};
