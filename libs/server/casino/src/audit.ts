import { type Db, rowsOf } from '@pavilion/database';
import { booksOf, type ProductAudit, type ProductAuditor } from '@pavilion/ledger';
import { sql } from 'kysely';

/** Each round's stake and payout must be what the ledger moved for it, and a finished one must have its one wager. */
async function auditRounds(db: Db): Promise<ProductAudit> {
  const unposted = await rowsOf(
    db,
    sql<{ id: bigint }>`
      with moved as (
        select split_part(key, ':', 2)::bigint as id,
          sum(amount) filter (where kind = 'casino_stake') as staked, sum(amount) filter (where kind <> 'casino_stake') as paid
        from ${booksOf(db).postings} as posting where key ~ '^casino:\\d+:' group by 1
      )
      select id from casino_rounds full join moved using (id)
      where stake is distinct from staked or payout is distinct from coalesce(paid, 0) order by 1`,
  );
  const unrecorded = await rowsOf(
    db,
    sql<{ id: bigint }>`
      select r.id from casino_rounds r left join ${booksOf(db).wagers} w on w.reference = 'casino:' || r.id
      where w.result is distinct from case when status <> 'open' then payout - stake end order by 1`,
  );
  // A bet that is open after its shared round has ended would keep its stake for ever.
  const stranded = await rowsOf(
    db,
    sql<{ id: bigint; shared_key: string }>`
      select id, shared_key from casino_rounds where status = 'open' and shared_key is not null
        and shared_key not in (select game_id || ':' || number from shared_rounds where phase <> 'over')
      order by id`,
  );
  return {
    holds: [],
    settling: [],
    problems: [
      ...unposted.map(({ id }) => `the stake or payout of casino round ${id} is not what the ledger moved`),
      ...unrecorded.map(({ id }) => `casino round ${id} does not agree with its settled wager`),
      ...stranded.map((bet) => `casino round ${bet.id} is open, but ${bet.shared_key} is over`),
    ],
  };
}

export const casinoAuditors: ProductAuditor[] = [auditRounds];
