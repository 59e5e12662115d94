import type { LimitKind, LimitPeriod, ProtectionEvent } from '@pavilion/contract/protection';
import { type Db, rowsOf } from '@pavilion/database';
import { type KeyedPage, pageFrom, type PageRequest, STAFF_PAGE_SIZE } from '@pavilion/http';
import { type Amount, amountToNumber } from '@pavilion/money';
import { sql } from 'kysely';

export interface NewEvent {
  readonly playerId: number;
  readonly action: ProtectionEvent['action'];
  readonly kind?: LimitKind;
  readonly period?: LimitPeriod;
  readonly amount?: Amount | null;
  readonly minutes?: number | null;
  readonly until?: Date | null;
  readonly staff?: { username: string; reason: string };
}

export async function recordEvent(db: Db, event: NewEvent, now: Date): Promise<void> {
  const { playerId, action, kind, period, amount, minutes, until, staff } = event;
  const values = [
    playerId,
    action,
    kind,
    period,
    amount,
    minutes,
    until,
    staff?.username,
    staff?.reason,
    now,
  ];
  await sql`
    insert into protection_events (player_id, action, kind, period, amount, minutes, until, staff, reason, created_at)
    values (${sql.join(values.map((value) => value ?? null))})`.execute(db);
}

type EventRow = Omit<ProtectionEvent, 'amount' | 'until' | 'at'> & {
  amount: Amount | null;
  until: Date | null;
  at: Date;
};

export async function eventsOf(
  db: Db,
  playerId: number,
  { cursor, limit = STAFF_PAGE_SIZE }: PageRequest,
): Promise<KeyedPage<ProtectionEvent>> {
  const rows = await rowsOf(
    db,
    sql<EventRow>`
      select id, action, kind, period, amount, minutes, until, staff as "by", reason, created_at as "at"
      from protection_events where player_id = ${playerId} ${cursor ? sql`and id < ${cursor}::bigint` : sql``}
      order by id desc limit ${limit + 1}`,
  );
  const events = rows.map((row) => ({
    ...row,
    amount: row.amount === null ? null : amountToNumber(row.amount),
    until: row.until?.toISOString() ?? null,
    at: row.at.toISOString(),
  }));
  return pageFrom(events, limit);
}
