import { type Db, rowsOf } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import { sql } from 'kysely';

/** What each player could still lose on rounds that are not yet a settled wager. */
export async function openStakes(db: Db, playerIds: readonly number[]): Promise<Map<number, Amount>> {
  const rows = await rowsOf(
    db,
    sql<{ player_id: number; amount: Amount }>`
      select player_id, sum(greatest(stake - payout, 0))::bigint as amount from provider_rounds
      where player_id = any(${playerIds}::int[]) and closes_at is not null group by 1`,
  );
  return new Map(rows.map(({ player_id, amount }) => [player_id, amount]));
}
