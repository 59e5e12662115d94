import type { Db } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import type { WagerProduct } from '@pavilion/ports';
import { sql } from 'kysely';
import { tablesOf } from './tables';

export interface WagerPeriod {
  readonly from: Date;
  /** The first moment that is left out. */
  readonly until?: Date;
  /** Parts the period into steps of this length, which are numbered from 0. */
  readonly stepMs?: number;
}

export interface WagerTotal {
  readonly playerId: number;
  readonly product: WagerProduct;
  readonly step: number;
  /** Before commission. */
  readonly result: Amount;
  readonly commission: Amount;
}

/** What was settled in a period, for each player and product that has a wager in it. */
export function wagerTotals(
  db: Db,
  playerIds: readonly number[],
  { from, until, stepMs = Number.MAX_SAFE_INTEGER }: WagerPeriod,
): Promise<WagerTotal[]> {
  const since = tablesOf(db)
    .selectFrom('settled_wagers')
    .select([
      'player_id as playerId',
      'product',
      sql<number>`floor(extract(epoch from settled_at - ${from}::timestamptz) * 1000 / ${stepMs})::int`.as(
        'step',
      ),
      sql<Amount>`sum(result)::bigint`.as('result'),
      sql<Amount>`sum(commission)::bigint`.as('commission'),
    ])
    .where('player_id', '=', sql<number>`any(${playerIds}::int[])`)
    .where('settled_at', '>=', from)
    .groupBy(['player_id', 'product', 'step']);
  return (until ? since.where('settled_at', '<', until) : since).execute();
}
