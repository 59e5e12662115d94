import type { KycReason, KycRequest, KycSummary } from '@pavilion/contract/kyc';
import type { Db } from '@pavilion/database';
import type { Vault } from '@pavilion/vault';
import type { SelectQueryBuilder, Updateable } from 'kysely';
import type { Context } from './context';
import { type RequestRow, type Tables, tablesOf } from './tables';

const labelOf = (playerId: number): string => `kyc ${playerId}`;

export const sealValues = (vault: Vault, playerId: number, values: Record<string, string>): string =>
  vault.sealText(JSON.stringify(values), labelOf(playerId));

export const unsealValues = (vault: Vault, playerId: number, sealed: string): Record<string, string> =>
  vault.isLost(sealed) ? {} : JSON.parse(vault.unsealText(sealed, labelOf(playerId)));

export const requestsIn = (db: Db): SelectQueryBuilder<Tables, 'kyc_requests', RequestRow> =>
  tablesOf(db).selectFrom('kyc_requests').selectAll();

export const requestsOf = (db: Db, playerId: number, limit: number): Promise<RequestRow[]> =>
  requestsIn(db).where('player_id', '=', playerId).orderBy('id', 'desc').limit(limit).execute();

export async function updateRequest(
  db: Db,
  id: number,
  changes: Updateable<Tables['kyc_requests']>,
): Promise<void> {
  await tablesOf(db).updateTable('kyc_requests').set(changes).where('id', '=', id).execute();
}

const lapseReasonOf = ({ due_at, document_expires_at }: RequestRow): KycReason =>
  due_at?.getTime() === document_expires_at?.getTime() ? 'document_expired' : 'not_reviewed';

/** A request expires at its due time, whether or not the sweep has come to it. */
export const asOf = <Row extends RequestRow>(now: Date, row: Row): Row =>
  row.due_at && row.due_at <= now
    ? { ...row, status: 'expired', reason: lapseReasonOf(row), due_at: null }
    : row;

export function summaryOf({ clock }: Context, row: RequestRow): KycSummary {
  const { id, status, reason, note, created_at, decided_at } = asOf(clock.date(), row);
  return {
    id,
    status,
    reason,
    note,
    createdAt: created_at.toISOString(),
    decidedAt: decided_at?.toISOString() ?? null,
  };
}

export const requestOf = (context: Context, row: RequestRow): KycRequest => ({
  ...summaryOf(context, row),
  values: unsealValues(context.vault, row.player_id, row.sealed_values),
  files: row.files,
});
