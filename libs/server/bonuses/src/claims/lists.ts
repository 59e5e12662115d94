import type { BonusClaim, BonusStats } from '@pavilion/contract/bonus';
import { type Db, rowsOf } from '@pavilion/database';
import { type KeyedPage, pageFrom, type PageRequest } from '@pavilion/http';
import { type Amount, amountToNumber, subtract, ZERO } from '@pavilion/money';
import { sql } from 'kysely';
import { claimsWhere, toBonusClaim } from './claim';

const PAGE_SIZE = 20;

export async function claimsPage(
  db: Db,
  playerId: number,
  { cursor, limit = PAGE_SIZE }: PageRequest,
): Promise<KeyedPage<BonusClaim>> {
  const older = cursor === undefined ? sql`` : sql`and id < ${cursor}::bigint`;
  const claims = await claimsWhere(db, sql`player_id = ${playerId} ${older}`, limit + 1);
  return pageFrom(claims.map(toBonusClaim), limit);
}

interface Sums {
  claims: number;
  completed: number;
  claimed: Amount;
  released: Amount;
  locked: Amount;
}

const NO_SUMS: Sums = { claims: 0, completed: 0, claimed: ZERO, released: ZERO, locked: ZERO };

/** The totals of some players' or some offers' claims. */
export async function claimTotals(
  db: Db,
  by: 'player_id' | 'offer_id',
  ids: readonly number[],
): Promise<(id: number) => Omit<BonusStats, 'active'>> {
  const rows = await rowsOf(
    db,
    sql<Sums & { id: number }>`
      select ${sql.ref(by)} as id, count(*)::int as claims, count(*) filter (where status = 'completed')::int as completed,
        sum(amount)::bigint as claimed, sum(released)::bigint as released,
        coalesce(sum(amount - released) filter (where status = 'active'), 0)::bigint as locked
      from bonus_claims where ${sql.ref(by)} = any(${ids}::int[]) group by 1`,
  );
  return (id) => {
    const { claims, completed, claimed, released, locked } = rows.find((row) => row.id === id) ?? NO_SUMS;
    return {
      claims,
      completed,
      totalClaimed: amountToNumber(claimed),
      totalReleased: amountToNumber(released),
      totalLocked: amountToNumber(locked),
      totalForfeited: amountToNumber(subtract(subtract(claimed, released), locked)),
    };
  };
}
