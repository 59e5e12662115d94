import { anyOf, rowsOf } from '@pavilion/database';
import type { DailyPayments, Payments } from '@pavilion/ports';
import { sql } from 'kysely';
import { requestsWhere } from './requests/lists';

export const payments: Payments = {
  depositsSince: (db, playerIds, since) =>
    requestsWhere(db, { kind: 'deposit' })
      .select(['id', 'player_id as playerId', 'status', 'gateway', 'amount'])
      .select(['created_at as createdAt', 'decided_at as approvedAt'])
      .where('player_id', '=', anyOf(playerIds))
      .where((row) =>
        row('status', '=', 'pending').or(row('status', '=', 'approved').and('decided_at', '>=', since)),
      )
      .orderBy('id')
      .$narrowType<{ status: 'pending' | 'approved' }>()
      .execute(),

  dailyTotals: (db, from, until) =>
    rowsOf(
      db,
      sql<DailyPayments>`
        select to_char(decided_at at time zone 'UTC', 'YYYY-MM-DD') as day, brand_id as "brandId", currency,
          money_mode as "moneyMode",
          coalesce(sum(amount) filter (where kind = 'deposit'), 0)::bigint as deposited,
          coalesce(sum(amount) filter (where kind = 'withdrawal'), 0)::bigint as withdrawn
        from payment_requests where status = 'approved' and decided_at >= ${from} and decided_at < ${until}
        group by 1, 2, 3, 4 order by 1, 2`,
    ),
};
