import { anyOf, type Db } from '@pavilion/database';
import { type Amount, maxAmount, sum, ZERO } from '@pavilion/money';
import type { Pool } from '@pavilion/push';
import type { NotNull } from 'kysely';
import { hedgeGroupOf, type PricedLeg } from '../bets/bet';
import { LIABILITY, tablesOf } from '../tables';
import { type Claim, EVERY_SCORE, type Goals, resultAt } from './claims';

interface Backed {
  readonly claims: readonly Claim[];
  readonly liability: Amount;
}

/** The score, of those given, on which one match's open bets would win most. */
export function worstScore(
  backed: readonly Backed[],
  among = EVERY_SCORE,
): { goals: Goals; liability: Amount } {
  let worst = { goals: [0, 0] as Goals, liability: ZERO };
  for (const goals of among) {
    const liability = sum(
      backed.filter(({ claims }) => resultAt(claims, goals) === 'won').map((each) => each.liability),
    );
    if (liability > worst.liability) worst = { goals, liability };
  }
  return worst;
}

/** The most that other open bets would win on a score that wins one of this bet's legs. */
export async function heaviestScore(
  db: Db,
  { id = 0, pool, legs }: { id?: number; pool: Pool; legs: readonly PricedLeg[] },
): Promise<Amount> {
  const onScores = legs.flatMap((leg) =>
    leg.claims ? { group: hedgeGroupOf(leg), claims: leg.claims } : [],
  );
  if (onScores.length === 0) return ZERO;
  const backed = await tablesOf(db)
    .selectFrom('sportsbook_legs')
    .innerJoin('sportsbook_bets', 'id', 'bet_id')
    .select(['hedge_group as group', 'claims', LIABILITY.as('liability')])
    .where('hedge_group', '=', anyOf(onScores.map(({ group }) => group)))
    .where('claims', 'is not', null)
    .where('result', 'is', null)
    .where('settled_at', 'is', null)
    .where('pool', '=', pool)
    .where('id', '<>', BigInt(id))
    .groupBy(['hedge_group', 'claims'])
    .$narrowType<{ claims: NotNull }>()
    .execute();
  return onScores
    .map(({ group, claims }) => {
      const winning = EVERY_SCORE.filter((goals) => resultAt(claims, goals) === 'won');
      return worstScore(
        backed.filter((each) => each.group === group),
        winning,
      ).liability;
    })
    .reduce(maxAmount);
}
