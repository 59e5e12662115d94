import type { LimitKind, LimitPeriod, ProtectionEvent } from '@pavilion/contract/protection';
import {
  type Db,
  mapPage,
  type Page,
  pageOf,
  type PageRequest,
  type Period,
  within,
} from '@pavilion/database';
import type { CsvColumns } from '@pavilion/http';
import { type Amount, amountToNumber } from '@pavilion/money';
import { tablesOf } from './tables';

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

export async function recordEvent(db: Db, { playerId, staff, ...event }: NewEvent, now: Date): Promise<void> {
  await tablesOf(db)
    .insertInto('protection_events')
    .values({ ...event, player_id: playerId, staff: staff?.username, reason: staff?.reason, created_at: now })
    .execute();
}

export async function eventsOf(
  db: Db,
  playerId: number,
  page: PageRequest,
  period?: Period,
): Promise<Page<ProtectionEvent>> {
  const events = tablesOf(db)
    .selectFrom('protection_events')
    .select(['id', 'action', 'kind', 'period', 'amount', 'minutes', 'until'])
    .select(['staff as by', 'reason', 'created_at as at'])
    .where('player_id', '=', playerId);
  return mapPage(await pageOf(db, events.where(within('created_at', period)), 'id', page), (row) => ({
    ...row,
    amount: row.amount === null ? null : amountToNumber(row.amount),
    until: row.until?.toISOString() ?? null,
    at: row.at.toISOString(),
  }));
}

export const EVENT_COLUMNS: CsvColumns<ProtectionEvent> = {
  Id: 'id',
  Time: { at: 'at' },
  Change: 'action',
  Limit: 'kind',
  Period: 'period',
  Amount: 'amount',
  Minutes: 'minutes',
  Until: { at: 'until' },
  By: ({ by }) => by ?? 'the player',
  Reason: 'reason',
};
