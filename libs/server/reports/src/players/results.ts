import type { StaffWager } from '@pavilion/contract/staff';
import {
  type Db,
  mapPage,
  type Page,
  pageOf,
  type PageRequest,
  type Period,
  within,
} from '@pavilion/database';
import { type Amount, amountToNumber, subtract } from '@pavilion/money';
import { sql } from 'kysely';

export interface WagerRow extends Pick<StaffWager, 'product' | 'subject' | 'reference'> {
  id: bigint;
  staked: Amount;
  result: Amount;
  commission: Amount;
  is_void: boolean;
  is_reversal: boolean;
  settled_at: Date;
}

/** A settled wager's match and market, or else its game. */
export const SUBJECT = sql`coalesce((
  select matches.name || ', ' || markets.name from markets join matches on matches.id = match_id
  where markets.id = substring(reference from '^market:(\\d{1,9})$')::int), initcap(translate(game, '_-', '  ')))`;

export function statusOf({ is_reversal, is_void, result }: WagerRow): StaffWager['status'] {
  if (is_reversal) return 'reversed';
  if (is_void) return 'void';
  return result > 0n ? 'won' : result < 0n ? 'lost' : 'even';
}

const wagerFrom = (row: WagerRow): StaffWager => ({
  id: Number(row.id),
  product: row.product,
  subject: row.subject,
  reference: row.reference,
  staked: amountToNumber(row.staked),
  result: amountToNumber(subtract(row.result, row.commission)),
  commission: amountToNumber(row.commission),
  status: statusOf(row),
  settledAt: row.settled_at.toISOString(),
});

/** Every product records its settled wagers in one table, so a new one shows here by itself. */
export async function resultsOf(
  db: Db,
  playerId: number,
  page: PageRequest,
  period?: Period,
): Promise<Page<StaffWager>> {
  const wagers = sql<WagerRow>`
    select id, product, reference, staked, result, commission, is_void, is_reversal, settled_at, ${SUBJECT} as subject
    from settled_wagers where player_id = ${playerId} and ${within('settled_at', period)}`;
  return mapPage(await pageOf(db, wagers, 'id', page), wagerFrom);
}
