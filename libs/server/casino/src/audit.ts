import { type Db, rowsOf } from '@pavilion/database';
import type { ProductAudit, ProductAuditor } from '@pavilion/ledger';
import { sql } from 'kysely';
import { tableAuditors } from './tables';

/** Each round's stake and payout must be what the ledger moved for it, and a finished one must have its one wager. */
async function auditRounds(db: Db): Promise<ProductAudit> {
  const unposted = await rowsOf(
    db,
    sql<{ id: bigint }>`
      with moved as (
        select split_part(key, ':', 2)::bigint as id,
          sum(amount) filter (where kind = 'casino_stake') as staked, sum(amount) filter (where kind <> 'casino_stake') as paid
        from ledger_entries join postings on entry_id = ledger_entries.id where key ~ '^casino:\\d+:' group by 1
      )
      select id from casino_rounds full join moved using (id)
      where stake is distinct from staked or payout is distinct from coalesce(paid, 0) order by 1`,
  );
  const unrecorded = await rowsOf(
    db,
    sql<{ id: bigint }>`
      select r.id from casino_rounds r left join settled_wagers w on w.reference = 'casino:' || r.id
      where w.result is distinct from case when status <> 'open' then payout - stake end order by 1`,
  );
  return {
    holds: [],
    settling: [],
    problems: [
      ...unposted.map(({ id }) => `the stake or payout of casino round ${id} is not what the ledger moved`),
      ...unrecorded.map(({ id }) => `casino round ${id} does not agree with its settled wager`),
    ],
  };
}

export const casinoAuditors: ProductAuditor[] = [auditRounds, ...tableAuditors];
