import { type Amount, floorToCent, maxAmount, minAmount, negate, sum, ZERO } from '@pavilion/money';
import type { MatchStake, RunnerMarket } from '@pavilion/ports';
import { type Question, questionsOf, winnerAt } from './questions';

/** One stake's profit for each answer to one question. */
export interface Payoff {
  readonly stake: MatchStake;
  readonly marketId: number;
  readonly profits: ReadonlyMap<string, Amount>;
}

export const keyOf = ({ playerId, reference }: Pick<MatchStake, 'playerId' | 'reference'>): string =>
  `${playerId} ${reference}`;

const wasOpenAt = ({ decidedAt }: MatchStake, time: Date): boolean => decidedAt === null || decidedAt >= time;
const stoodTogether = (a: MatchStake, b: MatchStake): boolean =>
  wasOpenAt(a, b.placedAt) && wasOpenAt(b, a.placedAt);

const TALLIES = [...Array(13).keys()];
const SCORES = TALLIES.flatMap((home) => TALLIES.map((away) => [home, away] as const));

/** The score answers every question about a soccer match. So where a stake rides on it, all on that match are one group. */
function scoreGroupsOf(
  stakes: readonly MatchStake[],
  markets: readonly RunnerMarket[],
  questions: ReadonlyMap<number, Question[]>,
): Payoff[][] {
  const legs = stakes.flatMap((stake) => stake.legs.map((leg) => ({ stake, leg })));
  const onScores = legs.filter(({ leg }) => 'profitAt' in leg);
  const firsts = new Map(onScores.map((each) => [`${each.stake.playerId} ${each.leg.marketId}`, each]));
  return [...firsts.values()].map((first) => {
    const result = markets.find(({ marketId }) => marketId === first.leg.marketId);
    if (!result) return [];
    return legs.flatMap(({ stake, leg }) => {
      if (stake.playerId !== first.stake.playerId) return [];
      const profits = SCORES.flatMap((score): [string, Amount][] => {
        if ('profitAt' in leg)
          return leg.marketId === result.marketId ? [[score.join(), leg.profitAt(...score)]] : [];
        const winner = winnerAt(questions.get(leg.marketId) ?? [], result, ...score);
        return winner === undefined ? [] : [[score.join(), leg.profitIfWon(winner)]];
      });
      return profits.length > 0 ? { stake, marketId: leg.marketId, profits: new Map(profits) } : [];
    });
  });
}

/** For each player and question, the stakes on it, where there are several. */
export function groupsOf(stakes: readonly MatchStake[], markets: readonly RunnerMarket[]): Payoff[][] {
  const questions = new Map(markets.map((market) => [market.marketId, questionsOf(market, markets)]));
  const groups = new Map<string, Payoff[]>();
  for (const stake of stakes) {
    for (const leg of stake.legs) {
      if ('profitAt' in leg) continue;
      for (const { key, winners } of questions.get(leg.marketId) ?? []) {
        const profits = new Map([...winners].map(([answer, winner]) => [answer, leg.profitIfWon(winner)]));
        const group = groups.get(`${stake.playerId} ${key}`) ?? [];
        groups.set(`${stake.playerId} ${key}`, group);
        group.push({ stake, marketId: leg.marketId, profits });
      }
    }
  }
  return [...groups.values(), ...scoreGroupsOf(stakes, markets, questions)].filter(
    (group) => group.length > 1,
  );
}

/** The most that the stakes could lose together is shared among those that would then lose, by what each would. */
function shareOf(own: Payoff, together: readonly Payoff[]): Amount {
  const lossOf = ({ profits }: Payoff, answer: string): Amount => negate(profits.get(answer) ?? ZERO);
  const [worst] = [...new Set(together.flatMap(({ profits }) => [...profits.keys()]))]
    .sort()
    .map((answer) => ({ answer, loss: sum(together.map((payoff) => lossOf(payoff, answer))) }))
    .sort((a, b) => Number(b.loss - a.loss));
  if (!worst || worst.loss <= 0n) return ZERO;
  const lost = (payoff: Payoff): Amount => maxAmount(ZERO, lossOf(payoff, worst.answer));
  return floorToCent((worst.loss * lost(own)) / sum(together.map(lost)));
}

/** The most that each stake may count for, by `keyOf`. One that stood alone has no entry. */
export function sharesOfRisk(
  stakes: readonly MatchStake[],
  markets: readonly RunnerMarket[],
): Map<string, Amount> {
  const shares = new Map<string, Amount>();
  for (const group of groupsOf(stakes, markets)) {
    for (const own of group) {
      const together = group.filter(({ stake }) => stake === own.stake || stoodTogether(stake, own.stake));
      if (together.length === 1) continue;
      const [key, share] = [keyOf(own.stake), shareOf(own, together)];
      shares.set(key, minAmount(share, shares.get(key) ?? share));
    }
  }
  return shares;
}
