import { anyOf, type Db } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import { sql } from 'kysely';
import { tablesOf } from '../tables';

/** What each player could still lose on rounds that are not yet a settled wager. */
export async function openStakes(db: Db, playerIds: readonly number[]): Promise<Map<number, Amount>> {
  const rows = await tablesOf(db)
    .selectFrom('provider_rounds')
    .select(['player_id', sql<Amount>`sum(greatest(stake - payout, 0))::bigint`.as('amount')])
    .where('player_id', '=', anyOf(playerIds))
    .where('closes_at', 'is not', null)
    .groupBy('player_id')
    .execute();
  return new Map(rows.map(({ player_id, amount }) => [player_id, amount]));
}
