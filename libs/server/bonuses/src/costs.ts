import { type Db, insertAll, rowsOf } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import { sql } from 'kysely';

/** The ledger kinds by which a bonus or points reach, or leave, a player's cash. */
export const BONUS_CASH_KINDS = ['bonus_release', 'bonus_reversal', 'loyalty_conversion'] as const;

export interface CashPaid {
  readonly playerId: number;
  /** Below zero when a part is taken back. */
  readonly amount: Amount;
}

/** Repeats those entries by player and date, which the ledger has no index for. The auditor compares the two. */
export async function recordCosts(db: Db, payments: readonly CashPaid[], now: Date): Promise<void> {
  const paid = payments.filter(({ amount }) => amount !== 0n);
  if (paid.length === 0) return;
  await insertAll('bonus_costs', paid, {
    player_id: ['int', (each) => each.playerId],
    amount: ['bigint', (each) => each.amount],
    paid_at: ['timestamptz', () => now],
  }).execute(db);
}

/** The net cash that each player got as released bonuses, cashback and converted points. `until` is left out. */
export async function bonusCostsOf(
  db: Db,
  playerIds: readonly number[],
  { from, until }: { from: Date; until: Date },
): Promise<Map<number, Amount>> {
  const rows = await rowsOf(
    db,
    sql<CashPaid>`
      select player_id as "playerId", sum(amount)::bigint as amount from bonus_costs
      where player_id = any(${playerIds}::int[]) and paid_at >= ${from} and paid_at < ${until} group by 1`,
  );
  return new Map(rows.map(({ playerId, amount }) => [playerId, amount]));
}
