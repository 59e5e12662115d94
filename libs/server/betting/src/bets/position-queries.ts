import type { MarketPosition } from '@pavilion/contract/betting';
import type { Db } from '@pavilion/database';
import { amountToNumber } from '@pavilion/money';
import { FLAT_RUNNER, type Position, type RunnerPosition } from '@pavilion/odds';
import { sql } from 'kysely';
import type { MarketRow } from '../markets/market-row';
import { asFancy, fromStoredPosition, holdIn } from '../positions/position';
import { eb, tablesOf } from '../tables';

const inUnits = (entry: RunnerPosition): Record<keyof RunnerPosition, number> => ({
  win: amountToNumber(entry.win),
  lose: amountToNumber(entry.lose),
  unmatchedWin: amountToNumber(entry.unmatchedWin),
  unmatchedLose: amountToNumber(entry.unmatchedLose),
});

export const runnersInUnits = (
  runners: MarketRow['runners'],
  position: Position,
): MarketPosition['runners'] =>
  runners.map(({ selectionId }, index) => ({ selectionId, ...inUnits(position[index] ?? FLAT_RUNNER) }));

/** A cash out takes its id from the same sequence as orders. */
const IS_CASHED_OUT = sql<boolean>`exists (
  select from cash_outs as whole
  where (whole.player_id, whole.market_id) = (positions.player_id, positions.market_id) and whole.status = 'done' and whole.percent = 100
    and not exists (
      select from orders
      where (orders.player_id, orders.market_id) = (whole.player_id, whole.market_id) and orders.id > whole.id and matched > 0 and not is_cash_out))`;

export async function positionsOf(
  db: Db,
  playerId: number,
  onlyGameId: number | undefined,
): Promise<MarketPosition[]> {
  const rows = await tablesOf(db)
    .selectFrom('positions')
    .innerJoin('markets', 'markets.id', 'market_id')
    .select(['match_id as gameId', 'market_id as marketId', 'kind'])
    .select(['positions.runners as stored', 'markets.runners', IS_CASHED_OUT.as('isCashedOut')])
    .where(
      eb.and({ player_id: playerId, match_id: onlyGameId, 'positions.result': null, earlier_result: null }),
    )
    .orderBy('market_id')
    .execute();
  return rows.map(({ gameId, marketId, kind, stored, runners, isCashedOut }) => {
    const position = fromStoredPosition(stored);
    return {
      gameId,
      marketId,
      kind,
      hold: amountToNumber(holdIn(kind, position)),
      runners: runnersInUnits(runners, position),
      ...(isCashedOut && { isCashedOut }),
      ...(kind === 'fancy' && {
        lines: asFancy(position).map((entry) => ({ line: entry.line, ...inUnits(entry) })),
      }),
    };
  });
}
