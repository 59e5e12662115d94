import { anyOf, type Db, insertAll } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import type { BonusCosts } from '@pavilion/ports';
import { sql } from 'kysely';
import { tablesOf } from './tables';

/** The ledger kinds by which a bonus or points reach, or leave, a player's cash. */
export const BONUS_CASH_KINDS = ['bonus_release', 'bonus_reversal', 'loyalty_conversion'] as const;

interface CashPaid {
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

export const bonusCostsOf: BonusCosts = async (db, playerIds, { from, until }) => {
  const rows = await tablesOf(db)
    .selectFrom('bonus_costs')
    .select(['player_id', sql<Amount>`sum(amount)::bigint`.as('amount')])
    .where('player_id', '=', anyOf(playerIds))
    .where('paid_at', '>=', from)
    .where('paid_at', '<', until)
    .groupBy('player_id')
    .execute();
  return new Map(rows.map(({ player_id, amount }) => [player_id, amount]));
};
