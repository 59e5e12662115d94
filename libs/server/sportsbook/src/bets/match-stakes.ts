import { negate, subtract } from '@pavilion/money';
import { fixedReturn } from '@pavilion/odds';
import type { MatchStake, MatchStakes } from '@pavilion/ports';
import { sql } from 'kysely';
import { matchIdsIn, matchMarketKey } from '../offers/match-offer';
import { type Bet, referenceOf } from './bet';
import { betsWithIds, readBets } from './bet-store';

/** A leg of an accumulator carries the stake, and whatever the other legs have won. */
function legsOf({ stake, legs }: Bet): MatchStake['legs'] {
  return legs.flatMap((leg) => {
    const { marketId } = matchIdsIn(leg.marketKey);
    if (!marketId || leg.result === 'void') return [];
    const won = legs.filter((other) => other !== leg && other.result === 'won');
    const profit = subtract(fixedReturn(stake, [{ odds: leg.odds }, ...won]), stake);
    return { marketId, profitIfWon: (id: number) => (id === leg.selectionId ? profit : negate(stake)) };
  });
}

export const matchStakes: MatchStakes = {
  async marketIdsOf(db, references) {
    const ids = references.flatMap((reference) => /^sportsbook:(\d+)$/.exec(reference)?.[1] ?? []);
    const bets = ids.length > 0 ? await betsWithIds(db, ids.map(Number)) : [];
    return bets.flatMap(({ legs }) => legs.flatMap(({ marketKey }) => matchIdsIn(marketKey).marketId ?? []));
  },

  async stakesIn(db, playerIds, markets) {
    const bets = await readBets(
      db,
      sql`
        status not in ('pending', 'lapsed', 'void') and id in (
          select bet_id from sportsbook_legs
          where market_key = any(${markets.map(matchMarketKey)}::text[]) and player_id = any(${playerIds}::int[]))`,
    );
    return bets.map((bet) => ({
      playerId: bet.playerId,
      reference: referenceOf(bet),
      placedAt: bet.placedAt,
      decidedAt: bet.settledAt,
      legs: legsOf(bet),
    }));
  },
};
