import type { MarketOutcome } from '@pavilion/contract/betting';
import type { Db } from '@pavilion/database';
import { ofMatches } from '../markets/market-store';
import { namesOf } from '../markets/market-view';
import { type Condition, tablesOf } from '../tables';
import { archiveOf } from './match-log';

export async function readOutcomes(
  db: Db,
  where: Condition,
): Promise<{ gameId: number; outcome: MarketOutcome }[]> {
  const rows = await tablesOf(db)
    .selectFrom('markets')
    .select(['id', 'match_id', 'kind', 'name', 'type', 'params', 'runners'])
    .select(['result', 'closed_at', 'revision', 'correction'])
    .where(where)
    .orderBy('id')
    .execute();
  return rows.map((row) => ({
    gameId: row.match_id,
    outcome: {
      marketId: row.id,
      kind: row.kind,
      ...namesOf(row),
      runners: [...row.runners],
      result: row.result,
      closedAt: row.closed_at?.toISOString() ?? null,
      ...(row.revision > 0 && { resettled: true }),
      ...(row.correction && { correction: row.correction }),
    },
  }));
}

/** Every market that a match has had, in the order in which they opened. */
export async function outcomesOf(db: Db, gameId: number): Promise<MarketOutcome[]> {
  // Rows first: if pruning moves them meanwhile, they are read twice rather than missed.
  const kept = (await readOutcomes(db, ofMatches([gameId]))).map(({ outcome }) => outcome);
  const { markets: archived } = await archiveOf(db, gameId);
  const byId = new Map([...kept, ...archived].map((outcome) => [outcome.marketId, outcome]));
  return [...byId.values()].sort((one, other) => one.marketId - other.marketId);
}
