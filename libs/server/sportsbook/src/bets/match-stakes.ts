import { anyOf } from '@pavilion/database';
import { negate, subtract } from '@pavilion/money';
import { fixedReturn } from '@pavilion/odds';
import type { MatchStake, MatchStakes } from '@pavilion/ports';
import { matchIdsIn, matchMarketKey } from '../offers/match-offer';
import { tablesOf } from '../tables';
import { type Bet, referenceOf } from './bet';
import { betsWithIds, readBets, selectBets } from './bet-store';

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
    const betIds = tablesOf(db)
      .selectFrom('sportsbook_legs')
      .select('bet_id')
      .where('market_key', '=', anyOf(markets.map(matchMarketKey)))
      .where('player_id', '=', anyOf(playerIds));
    const bets = await readBets(
      selectBets(db).where('status', 'not in', ['pending', 'lapsed', 'void']).where('id', 'in', betIds),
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
