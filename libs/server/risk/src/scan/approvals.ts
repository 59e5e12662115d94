import { type Db, rowsOf } from '@pavilion/database';
import { type RawBuilder, sql } from 'kysely';
import { COMMIT_PATIENCE_MS } from './cursor';

const PAGE_SIZE = 200;

/** An approval adds no row, so deposits are followed by its time. The latest are remembered, as one may commit late. */
export interface Approvals {
  readonly since: number;
  readonly seen: readonly (readonly [id: number, at: number])[];
}

export interface Approval {
  readonly id: number;
  readonly playerId: number;
  readonly at: Date;
}

export const unreadApprovals = ({ since, seen }: Approvals, limit = PAGE_SIZE): RawBuilder<Approval> => sql`
  select id, player_id as "playerId", decided_at as at from payment_requests
  where status = 'approved' and decided_at >= ${new Date(since)} and kind || '' = 'deposit' and id <> all(${seen.map(([id]) => id)}::int[])
  order by decided_at limit ${limit}`;

export async function readApprovals(
  db: Db,
  known: Approvals,
  now: number,
): Promise<{ rows: Approval[]; approvals: Approvals; isFull: boolean }> {
  const rows = await rowsOf(db, unreadApprovals(known));
  const isFull = rows.length === PAGE_SIZE;
  const since = Math.min(now - COMMIT_PATIENCE_MS, (isFull && rows.at(-1)?.at.getTime()) || Infinity);
  const seen = [...known.seen, ...rows.map(({ id, at }) => [id, at.getTime()] as const)];
  return { rows, isFull, approvals: { since, seen: seen.filter(([, at]) => at >= since) } };
}
