import { type Db, rowsOf } from '@pavilion/database';
import { booksOf, type ProductAudit } from '@pavilion/ledger';
import { type RawBuilder, sql } from 'kysely';

/** Each call must be what the ledger moved for it, each round the sum of its calls, and a closed round its wager. */
export async function auditProviders(db: Db): Promise<ProductAudit> {
  const idsOf = (query: RawBuilder<{ id: bigint }>): Promise<{ id: bigint }[]> => rowsOf(db, query);
  const unposted = await idsOf(sql`
      with moved as (
        select split_part(key, ':', 2)::bigint as id,
          case when source = 'house:providers' then amount else -amount end as moved,
          case when source = 'house:providers' then destination else source end as account
        from ${booksOf(db).postings} as posting where key ~ '^provider-call:\\d+$'
      )
      select id from provider_transactions full join moved using (id)
      where change is distinct from coalesce(moved, 0) or account <> 'player:' || player_id || ':cash' order by 1`);
  const unsummed = await idsOf(sql`
      select r.id from provider_rounds r left join provider_transactions t on t.round_id = r.id
      group by r.id having r.payout - r.stake <> coalesce(sum(t.change), 0) order by 1`);
  const unrecorded = await idsOf(sql`
      with recorded as (
        select split_part(reference, ':', 2)::bigint as id, sum(staked) as staked, sum(result) as result
        from ${booksOf(db).wagers} as wager where reference ~ '^provider:\\d+$' group by 1
      )
      select id from (select * from provider_rounds where closes_at is null) as closed full join recorded using (id)
      where coalesce(staked, 0) <> coalesce(stake, 0) or coalesce(result, 0) <> coalesce(payout - stake, 0) order by 1`);
  return {
    holds: [],
    settling: [],
    problems: [
      ...unposted.map(({ id }) => `provider transaction ${id} is not what the ledger moved`),
      ...unsummed.map(({ id }) => `provider round ${id} is not the sum of its transactions`),
      ...unrecorded.map(({ id }) => `provider round ${id} does not agree with its settled wager`),
    ],
  };
}
