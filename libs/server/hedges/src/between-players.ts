import type { Db } from '@pavilion/database';
import { type Amount, maxAmount, negate, sum, ZERO } from '@pavilion/money';
import type { MatchStake } from '@pavilion/ports';
import { groupsOf, type Payoff } from './joint-risk';
import { type MatchProducts, stakesAround } from './net-of-hedges';

/** Two players' stakes on one question about a match, with the most that each could lose, and that both could. */
export interface Hedge {
  readonly gameId: number;
  readonly marketIds: readonly number[];
  readonly ownRisk: Amount;
  readonly otherRisk: Amount;
  readonly jointRisk: Amount;
}

interface Asked {
  readonly playerId: number;
  readonly otherId: number;
  /** The first player's wagers, open or settled, whose matches to look at. */
  readonly references: readonly string[];
  /** Which of the first player's stakes count. */
  counts(stake: MatchStake): boolean;
}

/** Of whatever both players bet on, in any product. */
export async function hedgesBetween(db: Db, products: MatchProducts, asked: Asked): Promise<Hedge[]> {
  const { playerId, otherId, references, counts } = asked;
  const wagers = references.flatMap((reference) => [
    { playerId, reference },
    { playerId: otherId, reference },
  ]);
  const { stakes, markets } = await stakesAround(db, products, wagers);
  const own = stakes.filter((stake) => stake.playerId === playerId && counts(stake));
  const asOwn = stakes.filter((stake) => stake.playerId === otherId).map((stake) => ({ ...stake, playerId }));

  return groupsOf([...own, ...asOwn], markets).flatMap((group) => {
    const answers = [...new Set(group.flatMap(({ profits }) => [...profits.keys()]))];
    const riskOf = (payoffs: readonly Payoff[]): Amount =>
      answers
        .map((answer) => negate(sum(payoffs.map(({ profits }) => profits.get(answer) ?? ZERO))))
        .reduce(maxAmount, ZERO);
    const ownRisk = riskOf(group.filter(({ stake }) => own.includes(stake)));
    const otherRisk = riskOf(group.filter(({ stake }) => !own.includes(stake)));
    const marketIds = [...new Set(group.map(({ marketId }) => marketId))];
    const gameId = markets.find(({ marketId }) => marketId === marketIds[0])?.gameId;
    if (gameId === undefined || ownRisk === 0n || otherRisk === 0n) return [];
    return [{ gameId, marketIds, ownRisk, otherRisk, jointRisk: riskOf(group) }];
  });
}
