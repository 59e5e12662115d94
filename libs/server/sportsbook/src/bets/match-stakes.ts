import { matchIdsIn } from '@pavilion/contract/sportsbook';
import { anyOf } from '@pavilion/database';
import { type Amount, amount, subtract, sum, ZERO } from '@pavilion/money';
import { fixedReturn, linesOf } from '@pavilion/odds';
import type { MatchStake, MatchStakes } from '@pavilion/ports';
import { matchEventKey, matchMarketKey } from '../offers/match-offer';
import { type ClaimResult, resultAt } from '../scores/claims';
import { tablesOf } from '../tables';
import { type Bet, referenceOf, scoreGroupOf } from './bet';
import { betsWithIds, readBets, selectBets } from './bet-store';

/** A leg carries the stake of each line that it is in, and whatever that line's other legs have won. */
function legsOf(bet: Bet, stake: Amount): MatchStake['legs'] {
  const lines = linesOf(bet);
  const unitStake = amount(stake / BigInt(lines.length));
  return bet.legs.flatMap((leg): MatchStake['legs'] => {
    const { marketId } = matchIdsIn(leg.marketKey);
    if (!marketId || leg.result === 'void') return [];
    const own = lines.filter((line) => line.includes(leg));
    const wonBeside = (line: Bet['legs']): Bet['legs'] =>
      line.filter((other) => other !== leg && other.result === 'won');
    const staked = sum(own.map(() => unitStake));
    const returns = sum(own.map((line) => fixedReturn(unitStake, [{ odds: leg.odds }, ...wonBeside(line)])));
    const profits: Record<ClaimResult, Amount> = {
      won: subtract(returns, staked),
      lost: subtract(ZERO, staked),
      void: ZERO,
    };
    const { claims, isByScore, selectionId } = leg;
    return claims && isByScore
      ? [{ marketId, profitAt: (...goals) => profits[resultAt(claims, goals)] }]
      : [{ marketId, profitIfWon: (id) => profits[id === selectionId ? 'won' : 'lost'] }];
  });
}

/** What was cashed out still counts as a hedge: it may have stood until the match was all but over. */
function stakesOf(bet: Bet): MatchStake[] {
  const { playerId, placedAt, settledAt: decidedAt, stake, cashedStake } = bet;
  const shares = [
    [referenceOf(bet), subtract(stake, cashedStake)],
    [`${referenceOf(bet)}:cashed`, cashedStake],
  ] as const;
  return shares
    .filter(([, share]) => share > 0n)
    .map(([reference, share]) => ({ playerId, reference, placedAt, decidedAt, legs: legsOf(bet, share) }));
}

export const matchStakes: MatchStakes = {
  async marketIdsOf(db, references) {
    const ids = references.flatMap((reference) => /^sportsbook:(\d+)$/.exec(reference)?.[1] ?? []);
    const bets = ids.length > 0 ? await betsWithIds(db, ids.map(Number)) : [];
    return bets.flatMap(({ legs }) => legs.flatMap(({ marketKey }) => matchIdsIn(marketKey).marketId ?? []));
  },

  async stakesIn(db, playerIds, markets) {
    const scoreGroups = [...new Set(markets.map(({ gameId }) => scoreGroupOf(matchEventKey(gameId))))];
    const betIds = tablesOf(db)
      .selectFrom('sportsbook_legs')
      .select('bet_id')
      .where((eb) =>
        eb('market_key', '=', anyOf(markets.map(matchMarketKey))).or('hedge_group', '=', anyOf(scoreGroups)),
      )
      .where('player_id', '=', anyOf(playerIds));
    const bets = await readBets(
      selectBets(db).where('status', 'not in', ['pending', 'lapsed', 'void']).where('id', 'in', betIds),
    );
    return bets.flatMap(stakesOf);
  },
};
