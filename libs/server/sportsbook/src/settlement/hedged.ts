import { anyOf, type Db } from '@pavilion/database';
import { sql } from 'kysely';
import type { Bet } from '../bets/bet';
import { hedgeEachOther } from '../scores/claims';
import { tablesOf } from '../tables';

/** Bets that stood at the same time as one of the player's against them, whether or not that was cashed out. */
export async function hedgedAmong(db: Db, bets: readonly Bet[]): Promise<Set<number>> {
  const pairs = await tablesOf(db)
    .selectFrom('sportsbook_bets as bet')
    .innerJoin('sportsbook_legs as leg', 'leg.bet_id', 'bet.id')
    .innerJoin('sportsbook_legs as other', 'other.player_id', 'leg.player_id')
    .innerJoin('sportsbook_bets as hedge', 'hedge.id', 'other.bet_id')
    .select(['bet.id', 'leg.claims', 'other.claims as otherClaims'])
    .distinct()
    .where('bet.id', '=', anyOf(bets.map(({ id }) => BigInt(id))))
    .whereRef('other.hedge_group', '=', 'leg.hedge_group')
    .where(
      sql<boolean>`case when leg.claims is not null then other.claims <> leg.claims
        when other.market_key = leg.market_key then other.selection_id <> leg.selection_id
        else other.names->'selection'->>'role' <> leg.names->'selection'->>'role' end`,
    )
    .where('hedge.status', '<>', 'lapsed')
    .where((eb) => eb('hedge.settled_at', 'is', null).or('hedge.settled_at', '>=', eb.ref('bet.placed_at')))
    .execute();
  const hedged = new Set<number>();
  for (const { id, claims, otherClaims } of pairs) {
    if (hedged.has(Number(id))) continue;
    if (!claims || !otherClaims || hedgeEachOther(claims, otherClaims)) hedged.add(Number(id));
  }
  return hedged;
}
