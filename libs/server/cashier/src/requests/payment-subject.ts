import type { RequestKind } from '@pavilion/contract/cashier';
import { amountToNumber } from '@pavilion/money';
import type { SubjectReader } from '@pavilion/ports';
import { sql } from 'kysely';
import { tablesOf } from '../tables';

export const paymentSubject =
  (kind: RequestKind): SubjectReader =>
  async (db, playerId, id) => {
    const request = await tablesOf(db)
      .selectFrom('payment_requests')
      .select(['status', 'payout', 'amount', 'created_at'])
      // A subject's id may be longer than this table's.
      .where('id', '=', sql<number>`${id}::bigint`)
      .where((row) => row.and({ kind, player_id: playerId }))
      .executeTakeFirst();
    return (
      request && {
        amount: amountToNumber(request.amount),
        status: request.payout === 'sent' || request.payout === 'failed' ? request.payout : request.status,
        at: request.created_at.toISOString(),
      }
    );
  };
