import { rowsOf } from '@pavilion/database';
import { booksOf, type ProductAuditor } from '@pavilion/ledger';
import { type Amount, amountToDecimal } from '@pavilion/money';
import { sql } from 'kysely';

/** Works out from each request's status what the ledger must hold for it, and compares both ways. */
export const auditCashier: ProductAuditor = async (db) => {
  const rows = await rowsOf(
    db,
    sql<{ key: string; due: Amount; posted: Amount }>`
      with due as (
        select step.kind || ':' || id as key, amount from payment_requests as request,
          lateral (values
            ('deposit', request.kind = 'deposit' and status = 'approved'),
            ('withdrawal', request.kind = 'withdrawal'),
            ('withdrawal_paid', request.kind = 'withdrawal' and status = 'approved'),
            ('withdrawal_return', request.kind = 'withdrawal' and (status not in ('pending', 'approved') or payout = 'failed'))
          ) as step(kind, is_due)
        where is_due
      ), posted as (
        select key, sum(amount)::bigint as amount from ${booksOf(db).postings} as posting
        where key ~ '^(deposit|withdrawal(_paid|_return)?):[0-9]+$' group by key
      )
      select key, coalesce(due.amount, 0) as due, coalesce(posted.amount, 0) as posted
      from due full join posted using (key) where due.amount is distinct from posted.amount order by key`,
  );
  const problems = rows.map(
    ({ key, due, posted }) =>
      `the entry ${key} is ${amountToDecimal(posted)}, but its request gives ${amountToDecimal(due)}`,
  );
  return { holds: [], settling: [], problems };
};
