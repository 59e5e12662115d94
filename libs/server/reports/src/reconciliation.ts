import type { Reconciliation } from '@pavilion/contract/reports';
import { rowsOf } from '@pavilion/database';
import { type Amount, amountToNumber, subtract, sum } from '@pavilion/money';
import { sql } from 'kysely';
import type { Book } from './books';
import { type Current, figuresIn } from './totals/current';
import { ledgerSumsOf } from './totals/figure-sums';
import { OPEN_STAKES, WAGER_KINDS } from './totals/open-stakes';

const CHECKS = ['revenue', 'deposits', 'withdrawals', 'balances'] as const;

interface Term {
  brand_id: string;
  name: (typeof CHECKS)[number];
  side: 'reported' | 'ledger';
  amount: Amount;
}

/** Sets what the services' own records say beside what the postings say, both as of one moment. */
export async function reconcile(current: Current, books: readonly Book[]): Promise<Reconciliation[]> {
  const terms = await rowsOf(
    current.db,
    sql<Term>`
      with posted as materialized (select * from ledger_totals union all ${ledgerSumsOf(current.fresh.moves)})
      select brand_id, name, side, sum(amount)::bigint as amount from (
        select brand_id, 'revenue' as name, 'reported' as side, revenue as amount from ${figuresIn(current, ['all'])}
        union all select brand_id, kind || 's', 'reported', amount from daily_payments
        union all select brand_id, 'withdrawals', 'reported', amount from payment_requests
          where kind = 'withdrawal' and status = 'pending'
        union all select brand_id, 'balances', 'reported', sum(cash) from wallets group by brand_id
        union all select brand_id, 'revenue', 'ledger', -amount from posted where kind ~ ${WAGER_KINDS} and part <> 'wicket'
        union all select brand_id, 'revenue', 'ledger', -amount from ${OPEN_STAKES} as unsettled
        union all select brand_id, 'deposits', 'ledger', amount from posted where kind = 'deposit' and part = 'cash'
        union all select brand_id, 'withdrawals', 'ledger', -amount from posted
          where kind in ('withdrawal', 'withdrawal_return') and part = 'cash'
        union all select brand_id, 'balances', 'ledger', amount from posted where part = 'cash'
      ) as terms group by 1, 2, 3`,
  );

  return books.map(({ brandIds, ...denomination }) => ({
    ...denomination,
    checks: CHECKS.map((name) => {
      const own = terms.filter((term) => term.name === name && brandIds.includes(term.brand_id));
      const total = (side: Term['side']): Amount =>
        sum(own.filter((term) => term.side === side).map(({ amount }) => amount));
      const [reported, ledger] = [total('reported'), total('ledger')];
      return {
        name,
        reported: amountToNumber(reported),
        ledger: amountToNumber(ledger),
        difference: amountToNumber(subtract(reported, ledger)),
      };
    }),
  }));
}
