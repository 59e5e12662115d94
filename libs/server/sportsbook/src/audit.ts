import { type Db, everyPage, pageOf, rowsOf } from '@pavilion/database';
import { booksOf, type ExpectedHold, type ProductAudit } from '@pavilion/ledger';
import { betOutcome } from '@pavilion/odds';
import { sql } from 'kysely';
import { liveStakeOf, returnsOf } from './bets/bet';
import { HOLD, selectBets } from './bets/bet-store';
import { resultAt } from './scores/claims';
import { LIVE_STAKE } from './tables';

/** Bets that wait in the queue are left out: their legs are ahead of them. */
async function betsAtOddsWithLegs(db: Db): Promise<string[]> {
  const problems: string[] = [];
  const paid = selectBets(db)
    .where('status', 'not in', ['pending', 'lapsed'])
    .where('id', 'not in', ({ selectFrom }) => selectFrom('sportsbook_unpaid').select('bet_id'));
  for await (const bets of everyPage((page) => pageOf(db, paid, 'id', { ...page, oldestFirst: true }))) {
    for (const bet of bets) {
      const status = liveStakeOf(bet) === 0n ? 'cashed_out' : betOutcome(bet);
      if (bet.status !== status || bet.returns !== returnsOf(bet))
        problems.push(`sportsbook bet ${bet.id} is not what its legs make it`);
      const isMisjudged = bet.legs.some(
        ({ claims, final, result }) =>
          claims && final && 'score' in final && result !== resultAt(claims, final.score),
      );
      if (isMisjudged)
        problems.push(`sportsbook bet ${bet.id} has a leg that is not what its final score makes it`);
    }
  }
  return problems;
}

async function betsAtOddsWithCashOuts(db: Db): Promise<string[]> {
  const rows = await rowsOf(
    db,
    sql<{ id: bigint }>`
      select id from sportsbook_bets left join (
        select bet_id as id, sum(stake) as closed, sum(paid) as paid, bool_or(paid < accepted) as is_short
        from sportsbook_cash_outs where status = 'done' group by 1
      ) as done using (id)
      where cashed_stake <> coalesce(closed, 0) or cashed_out <> coalesce(paid, 0) or is_short order by 1`,
  );
  return rows.map(({ id }) => `sportsbook bet ${id} was not cashed out as its cash outs say`);
}

async function playersPaidWrongly(db: Db): Promise<string[]> {
  const rows = await rowsOf(
    db,
    sql<{ account: string }>`
      select account from (
        select 'player:' || player_id || ':cash' as account,
          case when settled_at is null then cashed_stake - cashed_out else stake - returns end as amount
        from sportsbook_bets
        union all
        select case when source = 'house:sportsbook' then destination else source end,
          case when source = 'house:sportsbook' then amount else -amount end
        from ${booksOf(db).postings} as posting where 'house:sportsbook' in (source, destination)
      ) as moves group by 1 having sum(amount) <> 0 order by 1`,
  );
  return rows.map(
    ({ account }) =>
      `the sportsbook's postings to ${account} are not the sum of its settled bets and cash outs`,
  );
}

export async function auditSportsbook(db: Db): Promise<ProductAudit> {
  const holds = await rowsOf(
    db,
    sql<ExpectedHold>`
      select player_id as "playerId", ${HOLD}::text as reference, sum(${LIVE_STAKE})::bigint as amount
      from sportsbook_bets where status in ('pending', 'open') group by 1`,
  );
  return {
    holds,
    settling: [],
    problems: [
      ...(await betsAtOddsWithLegs(db)),
      ...(await betsAtOddsWithCashOuts(db)),
      ...(await playersPaidWrongly(db)),
    ],
  };
}
