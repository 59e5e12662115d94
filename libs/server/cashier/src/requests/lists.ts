import type { RequestKind, RequestStatus } from '@pavilion/contract/cashier';
import type { Db } from '@pavilion/database';
import { sql } from 'kysely';
import { type RequestRow, tablesOf } from '../tables';

export interface RequestFilter {
  readonly kind: RequestKind;
  readonly status?: RequestStatus;
  readonly playerId?: number;
  /** Null or left out is every brand. */
  readonly brandIds?: readonly string[] | null;
  readonly reference?: string;
  readonly oldestFirst?: boolean;
  readonly cursor?: number;
  readonly limit: number;
}

export async function listRequests(
  db: Db,
  { kind, status, playerId, brandIds, reference, oldestFirst, cursor, limit }: RequestFilter,
): Promise<{ rows: RequestRow[]; nextCursor: string | null }> {
  let query = tablesOf(db).selectFrom('payment_requests').selectAll().where('kind', '=', kind);
  if (status) query = query.where('status', '=', status);
  if (playerId) query = query.where('player_id', '=', playerId);
  if (brandIds) query = query.where(sql<boolean>`brand_id = any(${brandIds}::text[])`);
  if (reference) query = query.where('reference', '=', reference);
  if (cursor) query = query.where('id', oldestFirst ? '>' : '<', cursor);
  const found = await query
    .orderBy('id', oldestFirst ? 'asc' : 'desc')
    .limit(limit + 1)
    .execute();
  const rows = found.slice(0, limit);
  return { rows, nextCursor: found.length > limit ? String(rows.at(-1)?.id) : null };
}

/** A hosted checkout waits for the player, not for staff. */
export async function countWaiting(
  db: Db,
  kind: RequestKind,
  brandIds: readonly string[] | null,
): Promise<number> {
  const { count } = await tablesOf(db)
    .selectFrom('payment_requests')
    .select(sql<number>`count(*)::int`.as('count'))
    .where('kind', '=', kind)
    .where('status', '=', 'pending')
    .where('checkout', 'is', null)
    .$if(brandIds !== null, (query) => query.where(sql<boolean>`brand_id = any(${brandIds}::text[])`))
    .executeTakeFirstOrThrow();
  return count;
}
