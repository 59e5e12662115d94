import { matchIdsIn } from '@pavilion/contract/sportsbook';
import type { FairMarket, FairMatch } from '@pavilion/ports';
import type { Leg } from '../bets/bet';
import { marketKeysOf } from '../bets/price-leg';
import { withdrawnIn } from '../offers/match-offer';
import { type Claim, claimsIn, EVERY_SCORE, type Goals, resultAt } from './claims';

export type ScoreLeg = Pick<Leg, 'marketKey' | 'parts'> & { claims: readonly Claim[] };

export interface Verdict {
  readonly result: Leg['result'];
  /** The score that settled it, if one did. */
  readonly goals?: Goals;
}

const isVoid = (market: FairMarket): boolean =>
  market.result !== null && (!('winners' in market.result) || withdrawnIn(market) > 0);

/** A test of whether a market's result, if it has one, leaves a score possible. */
export function allowedBy(market: FairMarket): (goals: Goals) => boolean {
  const winners = market.result && 'winners' in market.result ? market.result.winners : [];
  const claims = claimsIn(market, market.runners) ?? [];
  const won = claims.filter((_, at) => winners.includes(market.runners[at]?.selectionId ?? NaN));
  return (goals) => won.length === 0 || won.some((claim) => resultAt([claim], goals) === 'won');
}

export const feedScoreOf = ({ score }: FairMatch): Goals | undefined =>
  score?.sport === 'soccer' && score.state === 'finished' ? score.goals : undefined;

/**
 * The final score settles a leg, unless the results of the markets that it rides on say that the score is wrong.
 * Then, as when there is no score, it is settled only if those results leave no doubt, and otherwise waits.
 */
export function verdictOn(leg: ScoreLeg, { markets }: FairMatch, final: Goals | undefined): Verdict {
  const marketOf = (key: string): FairMarket[] =>
    markets.filter(({ marketId }) => marketId === matchIdsIn(key).marketId);
  if (leg.parts?.some(({ marketKey }) => marketOf(marketKey).some(isVoid))) return { result: 'void' };
  const [anchor] = marketOf(leg.marketKey);
  const tests = marketKeysOf([leg]).flatMap(marketOf).map(allowedBy);
  const isPossible = (goals: Goals): boolean => tests.every((allows) => allows(goals));
  if (anchor?.result && !isVoid(anchor) && final && isPossible(final))
    return { result: resultAt(leg.claims, final), goals: final };

  const [result, doubt] = new Set(EVERY_SCORE.filter(isPossible).map((goals) => resultAt(leg.claims, goals)));
  if (result && !doubt) return { result };
  return { result: anchor && isVoid(anchor) ? 'void' : null };
}
