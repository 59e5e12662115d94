import type { Approval } from '@pavilion/contract/staff';
import type { CsvColumns } from '@pavilion/http';
import { amountToNumber } from '@pavilion/money';
import type { ApprovalContext } from './context';
import type { ApprovalRow } from './tables';

export const COLUMNS: CsvColumns<Approval> = {
  Id: 'id',
  Asked: { at: 'askedAt' },
  'Asked by': 'askedBy',
  Kind: 'kind',
  Brand: 'brandId',
  Player: ({ player }) => player?.username,
  Withdrawal: 'withdrawalId',
  Amount: 'amount',
  Reason: 'reason',
  Status: 'status',
  Decided: { at: 'decidedAt' },
  'Decided by': 'decidedBy',
  Note: 'note',
};

/** Looks up the rows' players, and gives the function that shows such a row. */
export async function viewOf(
  { usernamesOf }: ApprovalContext,
  rows: readonly ApprovalRow[],
): Promise<(row: ApprovalRow) => Approval> {
  const usernames = await usernamesOf(rows.flatMap(({ player_id }) => player_id ?? []));
  return ({ id, kind, status, player_id: playerId, reason, cause, note, ...row }) => ({
    id,
    kind,
    status,
    brandId: row.brand_id,
    player: playerId === null ? null : { id: playerId, username: usernames.get(playerId) ?? `#${playerId}` },
    withdrawalId: row.withdrawal_id,
    amount: amountToNumber(row.amount),
    reason,
    cause,
    askedBy: row.asked_by,
    askedAt: row.asked_at.toISOString(),
    decidedBy: row.decided_by,
    decidedAt: row.decided_at?.toISOString() ?? null,
    note,
  });
}

export const show = async (context: ApprovalContext, row: ApprovalRow): Promise<Approval> =>
  (await viewOf(context, [row]))(row);
