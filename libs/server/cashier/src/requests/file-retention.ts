import { DAY_MS } from '@pavilion/contract';
import { RETENTION_DAYS } from '@pavilion/contract/site';
import { anyOf } from '@pavilion/database';
import type { FileVerdict } from '@pavilion/uploads';
import type { CashierContext } from '../context';
import { type RequestRow, tablesOf } from '../tables';

/** A player who really paid may dispute a refusal, and the screenshot is their evidence. */
const KEPT_DAYS = {
  cancelled: RETENTION_DAYS.cancelledPaymentFile,
  declined: RETENTION_DAYS.refusedPaymentFile,
  expired: RETENTION_DAYS.refusedPaymentFile,
};

function verdictOn(
  { status, decided_at }: Pick<RequestRow, 'status' | 'decided_at'>,
  now: number,
): FileVerdict {
  if (status === 'approved') return 'accept';
  if (status === 'pending' || !decided_at) return 'wait';
  return now - decided_at.getTime() >= KEPT_DAYS[status] * DAY_MS ? 'remove' : 'wait';
}

/** Keeps the files of approved requests for good, and removes the others' in time. The requests stay. */
export const reviewPaymentFiles = ({ platform }: CashierContext): Promise<void> =>
  platform.uploads.review('payment', async (files) => {
    const requests = await tablesOf(platform.database.db)
      .selectFrom('payment_requests')
      .select(['upload_id', 'status', 'decided_at'])
      .where('player_id', '=', anyOf(files.map(({ playerId }) => playerId)))
      .where('upload_id', '=', anyOf(files.map(({ id }) => id)))
      .execute();
    const byFile = new Map(requests.map((request) => [request.upload_id, request]));
    return (fileId) => {
      const request = byFile.get(fileId);
      return request ? verdictOn(request, platform.clock.now()) : 'wait';
    };
  });
