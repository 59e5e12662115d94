import type { MarketPosition } from '@pavilion/contract/betting';
import { type Db, rowsOf } from '@pavilion/database';
import { amountToNumber } from '@pavilion/money';
import { FLAT_RUNNER, type Position, type RunnerPosition } from '@pavilion/odds';
import { sql } from 'kysely';
import type { MarketRow } from '../markets/market-row';
import { asFancy, holdIn } from '../positions/position';
import { fromStoredPosition, type StoredPosition } from '../positions/stored-position';

const inUnits = ({
  win,
  lose,
  unmatchedWin,
  unmatchedLose,
}: RunnerPosition): Record<keyof RunnerPosition, number> => ({
  win: amountToNumber(win),
  lose: amountToNumber(lose),
  unmatchedWin: amountToNumber(unmatchedWin),
  unmatchedLose: amountToNumber(unmatchedLose),
});

export const runnersInUnits = (
  runners: MarketRow['runners'],
  position: Position,
): MarketPosition['runners'] =>
  runners.map(({ selectionId }, index) => ({ selectionId, ...inUnits(position[index] ?? FLAT_RUNNER) }));

export async function positionsOf(
  db: Db,
  playerId: number,
  onlyGameId: number | undefined,
): Promise<MarketPosition[]> {
  const rows = await rowsOf(
    db,
    sql<Pick<MarketRow, 'gameId' | 'kind' | 'runners'> & { marketId: number; stored: StoredPosition }>`
      select match_id as "gameId", market_id as "marketId", kind, positions.runners as stored, markets.runners
      from positions join markets on markets.id = market_id
      where player_id = ${playerId} and positions.result is null and earlier_result is null
        and match_id = coalesce(${onlyGameId ?? null}, match_id)
      order by market_id`,
  );
  return rows.map(({ gameId, marketId, kind, stored, runners }) => {
    const position = fromStoredPosition(stored);
    return {
      gameId,
      marketId,
      kind,
      hold: amountToNumber(holdIn(kind, position)),
      runners: runnersInUnits(runners, position),
      ...(kind === 'fancy' && {
        lines: asFancy(position).map((entry) => ({ line: entry.line, ...inUnits(entry) })),
      }),
    };
  });
}
