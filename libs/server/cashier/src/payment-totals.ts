import { anyOf } from '@pavilion/database';
import type { PaymentTotals } from '@pavilion/ports';
import { tablesOf } from './tables';

export const paymentTotals: PaymentTotals = {
  approvedSince: (db, playerIds, since) =>
    tablesOf(db)
      .selectFrom('payment_requests')
      .select(['player_id as playerId', 'kind', 'amount', 'decided_at as approvedAt'])
      .where('player_id', '=', anyOf(playerIds))
      .where('status', '=', 'approved')
      .where('decided_at', '>=', since)
      .$narrowType<{ approvedAt: Date }>()
      .execute(),

  lastDeposits: (db, since) =>
    tablesOf(db)
      .selectFrom('payment_requests')
      .select(({ fn }) => ['player_id as playerId', fn.max<Date>('decided_at').as('approvedAt')])
      .where('kind', '=', 'deposit')
      .where('status', '=', 'approved')
      .where('decided_at', '>=', since)
      .groupBy('player_id')
      .execute(),
};
