import { POINTS_PER_UNIT } from '@pavilion/contract/bonus';
import { type Db, rowsOf } from '@pavilion/database';
import { booksOf, type ProductAuditor } from '@pavilion/ledger';
import { type RawBuilder, sql } from 'kysely';
import { BONUS_CASH_KINDS } from './costs';

/** The same sums as `partsEarned` and `amountOfParts`, worked out another way: 1000 is 0.01. */
const EARNED = sql`
  case when counted >= rollover then amount
    else div(amount * div(counted::numeric * (terms ->> 'parts')::int, rollover), (terms ->> 'parts')::int * 1000) * 1000 end`;

const cashPaid = (db: Db): RawBuilder<unknown> => sql`
  select key, split_part(case when destination like '%:cash' then destination else source end, ':', 2)::int as player_id,
    case when destination like '%:cash' then amount else -amount end as amount
  from ${booksOf(db).postings} as posting
  where kind = any(${[...BONUS_CASH_KINDS]}::text[]) and (destination like '%:cash' or source like '%:cash')`;

const problemsOf = (db: Db): RawBuilder<{ problem: string }> => sql`
  with paid as (${cashPaid(db)}), wallet as ${booksOf(db).wallets},
    locked as (
      select player_id, sum(amount - released) filter (where terms ->> 'product' = 'casino') as coins,
        sum(amount - released) filter (where terms ->> 'product' = 'sports') as sports
      from bonus_claims where status = 'active' group by 1)
  select 'the locked bonus of player ' || player_id || ' is not what their active claim gives' as problem
  from wallet left join locked using (player_id)
  where wallet.coins <> coalesce(locked.coins, 0) or wallet.sports <> coalesce(locked.sports, 0)
  union all
  select 'bonus claim ' || id || ' has not released what its stakes earned, or the ledger paid another sum'
  from bonus_claims
    left join (select claim_id as id, sum(counted) as staked from rewarded_wagers group by 1) as stakes using (id)
    left join (select split_part(key, ':', 2)::int as id, sum(amount) as paid_out from paid where key like 'bonus:%' group by 1) as payments using (id)
  where counted <> coalesce(staked, 0) or released <> coalesce(paid_out, 0) or released <> ${EARNED}
  union all
  select 'the loyalty points of player ' || player_id || ' are not what their stakes and conversions give'
  from wallet left join loyalty_accounts using (player_id)
    left join (select player_id, sum(points) as points from rewarded_wagers group by 1) as stakes using (player_id)
    left join (select player_id, sum(amount) as paid_out from paid where key like 'loyalty:%' group by 1) as payments using (player_id)
  where wicket <> greatest(coalesce(earned - converted, 0), 0) or coalesce(earned, 0) <> coalesce(points, 0)
    or coalesce(converted, 0) <> coalesce(paid_out, 0) * ${POINTS_PER_UNIT}
  union all
  select 'the recorded bonus cost of player ' || player_id || ' is not what the ledger paid'
  from (select player_id, amount from paid union all select player_id, -amount from bonus_costs) as sides
  group by player_id having sum(amount) <> 0`;

/** Ties the locked parts to the claims, each claim to its stakes and payments, and points to both. */
export const auditBonuses: ProductAuditor = async (db) => ({
  holds: [],
  settling: [],
  problems: (await rowsOf(db, problemsOf(db))).map(({ problem }) => problem),
});
