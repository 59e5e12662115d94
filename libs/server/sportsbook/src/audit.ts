import { type Db, everyPage, pageOf, rowsOf } from '@pavilion/database';
import { booksOf, type ExpectedHold, type ProductAudit } from '@pavilion/ledger';
import { fixedOutcome, fixedReturn } from '@pavilion/odds';
import { sql } from 'kysely';
import { HOLD, selectBets } from './bets/bet-store';

/** Bets that wait in the queue are left out: their legs are ahead of them. */
async function betsAtOddsWithLegs(db: Db): Promise<string[]> {
  const problems: string[] = [];
  const paid = selectBets(db)
    .where('status', 'not in', ['pending', 'lapsed'])
    .where('id', 'not in', ({ selectFrom }) => selectFrom('sportsbook_unpaid').select('bet_id'));
  for await (const bets of everyPage((page) => pageOf(db, paid, 'id', { ...page, oldestFirst: true }))) {
    for (const { id, status, stake, returns, legs } of bets) {
      if (status !== fixedOutcome(legs) || returns !== fixedReturn(stake, legs))
        problems.push(`sportsbook bet ${id} is not what its legs make it`);
    }
  }
  return problems;
}

async function playersPaidWrongly(db: Db): Promise<string[]> {
  const rows = await rowsOf(
    db,
    sql<{ account: string }>`
      select account from (
        select 'player:' || player_id || ':cash' as account, stake - returns as amount from sportsbook_bets where settled_at is not null
        union all
        select case when source = 'house:sportsbook' then destination else source end,
          case when source = 'house:sportsbook' then amount else -amount end
        from ${booksOf(db).postings} as posting where 'house:sportsbook' in (source, destination)
      ) as moves group by 1 having sum(amount) <> 0 order by 1`,
  );
  return rows.map(
    ({ account }) => `the sportsbook's postings to ${account} are not the sum of its settled bets`,
  );
}

export async function auditSportsbook(db: Db): Promise<ProductAudit> {
  const holds = await rowsOf(
    db,
    sql<ExpectedHold>`
      select player_id as "playerId", ${HOLD}::text as reference, sum(stake)::bigint as amount
      from sportsbook_bets where status in ('pending', 'open') group by 1`,
  );
  return {
    holds,
    settling: [],
    problems: [...(await betsAtOddsWithLegs(db)), ...(await playersPaidWrongly(db))],
  };
}
