import { DAY_MS } from '@pavilion/contract';
import { REFERRAL_CHART_DAYS, type ReferralSources, type ReferralStats } from '@pavilion/contract/referral';
import { type Db, rowsOf } from '@pavilion/database';
import { type Amount, amountToNumber, sum, ZERO } from '@pavilion/money';
import { sql } from 'kysely';
import { dayOf } from './calendar';

interface Tally {
  visitCount: number;
  signUps: number;
  earned: Amount;
}
type SourceTally = Tally & { source: string; qualified: number };
type Totals = Pick<ReferralStats, Extract<keyof ReferralStats, `total${string}`>>;

export const talliesBySource = (db: Db, referrerId: number): Promise<SourceTally[]> =>
  rowsOf(
    db,
    sql<SourceTally>`
      select source, visits as "visitCount", count(id)::int as "signUps", count(qualified_at)::int as qualified,
        coalesce(sum(reward) filter (where status = 'qualified'), 0)::bigint as earned
      from referral_sources left join referrals using (referrer_id, source)
      where referrer_id = ${referrerId} group by source, visits order by visits desc, source`,
  );

export const sourcesOf = (tallies: readonly SourceTally[]): ReferralSources['sources'] =>
  tallies.map(({ qualified: _qualified, earned, ...tally }) => ({
    ...tally,
    earned: amountToNumber(earned),
  }));

export function totalsOf(tallies: readonly SourceTally[]): Totals {
  const count = (key: 'visitCount' | 'signUps' | 'qualified'): number =>
    tallies.reduce((total, tally) => total + tally[key], 0);
  return {
    totalLinkVisits: count('visitCount'),
    totalReferredUsers: count('signUps'),
    totalQualifiedUsers: count('qualified'),
    totalBonusEarned: amountToNumber(sum(tallies.map(({ earned }) => earned))),
  };
}

export async function talliesByDay(db: Db, referrerId: number, now: number): Promise<ReferralStats['days']> {
  const length = Math.max(...REFERRAL_CHART_DAYS);
  const days = Array.from({ length }, (_, index) => dayOf(now - (length - 1 - index) * DAY_MS));
  const rows = await rowsOf(
    db,
    sql<Tally & { day: string }>`
      select to_char(day, 'YYYY-MM-DD') as day, sum(visits)::int as "visitCount", sum(joined)::int as "signUps",
        sum(reward)::bigint as earned
      from (
        select day, visits, 0 as joined, 0 as reward from referral_days where referrer_id = ${referrerId}
        union all
        select (created_at at time zone 'UTC')::date, 0, 1, 0 from referrals where referrer_id = ${referrerId}
        union all
        select (qualified_at at time zone 'UTC')::date, 0, 0, reward from referrals where referrer_id = ${referrerId}
      ) as events where day >= ${days[0]} group by events.day`,
  );
  const byDay = new Map(rows.map((row) => [row.day, row]));
  return days.map((day) => {
    const { visitCount = 0, signUps = 0, earned = ZERO } = byDay.get(day) ?? {};
    return { day, visitCount, signUps, earned: amountToNumber(earned) };
  });
}
