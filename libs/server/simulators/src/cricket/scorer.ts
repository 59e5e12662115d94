import type { CricketScore, InningsScore } from '@pavilion/contract/matches';
import { addDelivery, chaseOf, openCard } from './innings-card';
import type { CricketMatch, Delivery } from './match';

/** Something that happened, and the score as a spectator knew it just afterwards. */
export type Moment = { score: CricketScore } & (
  { kind: 'innings_start' | 'innings_end' } | { kind: 'delivery'; delivery: Delivery }
);

function scoreBetweenInnings(
  { oversPerSide, ballsPerOver }: CricketMatch,
  innings: InningsScore[],
): CricketScore {
  return {
    sport: 'cricket',
    state: 'innings_break',
    oversPerSide,
    ...(ballsPerOver && { ballsPerOver }),
    innings,
    chase: null,
    thisOver: [],
    batters: [],
    bowler: null,
    result: null,
  };
}

/** Every moment of a match in order. None holds the result, or a target before its chase starts. */
export function scoreMatch(match: CricketMatch): Moment[] {
  const moments: Moment[] = [];
  let closed: InningsScore[] = [];
  for (const innings of match.innings) {
    let card = openCard(innings);
    const score = (): CricketScore => ({
      ...scoreBetweenInnings(match, [...closed, card.total]),
      state: 'playing',
      chase: chaseOf(innings, card, match),
      thisOver: card.thisOver,
      batters: card.batters,
      bowler: card.bowler,
    });
    moments.push({ kind: 'innings_start', score: score() });
    for (const delivery of innings.deliveries) {
      card = addDelivery(card, delivery, match);
      moments.push({ kind: 'delivery', delivery, score: score() });
    }
    closed = [...closed, { ...card.total, runs: card.total.runs + innings.penaltyRuns.after }];
    moments.push({ kind: 'innings_end', score: scoreBetweenInnings(match, closed) });
  }
  return moments;
}

export function finalScore(match: CricketMatch, moments = scoreMatch(match)): CricketScore {
  const innings = moments.at(-1)?.score.innings ?? [];
  return { ...scoreBetweenInnings(match, innings), state: 'finished', result: match.result };
}
