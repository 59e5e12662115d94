import { rowsOf } from '@pavilion/database';
import type { CountedDeposit, DailyPayments, Payments } from '@pavilion/ports';
import { sql } from 'kysely';

export const payments: Payments = {
  depositsSince: (db, playerIds, since) =>
    rowsOf(
      db,
      sql<CountedDeposit>`
        select id, player_id as "playerId", status, gateway, amount, created_at as "createdAt", decided_at as "approvedAt"
        from payment_requests
        where player_id = any(${playerIds}::int[]) and kind = 'deposit'
          and (status = 'pending' or (status = 'approved' and decided_at >= ${since}))
        order by id`,
    ),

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
