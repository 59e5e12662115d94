import type { BonusClaim, BonusStats } from '@pavilion/contract/bonus';
import {
  anyOf,
  type Db,
  mapPage,
  type Page,
  pageOf,
  type PageRequest,
  type Period,
  within,
} from '@pavilion/database';
import { type Amount, amountToNumber, subtract, ZERO } from '@pavilion/money';
import { sql } from 'kysely';
import { tablesOf } from '../tables';
import { claimsOf, toBonusClaim } from './claim';

const PAGE_SIZE = 20;

export const claimsPage = async (
  db: Db,
  playerId: number,
  { cursor, limit = PAGE_SIZE }: PageRequest,
  period?: Period,
): Promise<Page<BonusClaim>> =>
  mapPage(
    await pageOf(db, claimsOf(db, [playerId]).where(within('claimed_at', period)), 'id', { cursor, limit }),
    toBonusClaim,
  );

const NO_SUMS = { claims: 0, completed: 0, claimed: ZERO, released: ZERO, locked: ZERO };

/** The totals of some players' or some offers' claims. */
export async function claimTotals(
  db: Db,
  by: 'player_id' | 'offer_id',
  ids: readonly number[],
): Promise<(id: number) => Omit<BonusStats, 'active'>> {
  const rows = await tablesOf(db)
    .selectFrom('bonus_claims')
    .select([
      by,
      sql<number>`count(*)::int`.as('claims'),
      sql<number>`count(*) filter (where status = 'completed')::int`.as('completed'),
      sql<Amount>`sum(amount)::bigint`.as('claimed'),
      sql<Amount>`sum(released)::bigint`.as('released'),
      sql<Amount>`coalesce(sum(amount - released) filter (where status = 'active'), 0)::bigint`.as('locked'),
    ])
    .where(by, '=', anyOf(ids))
    .groupBy(by)
    .execute();
  return (id) => {
    const { claims, completed, claimed, released, locked } = rows.find((row) => row[by] === id) ?? NO_SUMS;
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
