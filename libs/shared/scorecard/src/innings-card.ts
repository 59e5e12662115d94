import type { Extras, InningsCard, LogEntry, Scorecard } from '@pavilion/contract/matches';
import { battersOf, partnershipsOf } from './batting';
import { bowlersOf } from './bowling';
import { isWicket } from './laws';
import { type Ball, type PlayedInnings, playedInnings } from './played-innings';
import { sumOf } from './sum';

const fallOfWickets = (balls: readonly Ball[]): InningsCard['fallOfWickets'] =>
  balls
    .flatMap(({ dismissals = [], after: { runs }, number: overs }) =>
      dismissals.filter(isWicket).map(({ batter }) => ({ runs, batter, overs })),
    )
    .map((fall, index) => ({ wicket: index + 1, ...fall }));

export function cardOf(innings: PlayedInnings): InningsCard {
  const { team, superOver, balls, penaltyRuns, end } = innings;
  const awarded = penaltyRuns + (end?.penaltyRuns ?? 0);
  const runs = awarded + sumOf(balls, (ball) => ball.runs);
  const extra = (kind: keyof Extras): number => sumOf(balls, ({ extras }) => extras?.[kind] ?? 0);
  const { wickets = 0, legalBalls = 0, overs = '0.0' } = balls.at(-1)?.after ?? {};
  return {
    team,
    superOver,
    runs,
    wickets,
    legalBalls,
    overs,
    batters: battersOf(balls),
    bowlers: bowlersOf(innings),
    extras: {
      wides: extra('wides'),
      noBalls: extra('noBalls'),
      byes: extra('byes'),
      legByes: extra('legByes'),
      penalty: extra('penalty') + awarded,
      total: runs - sumOf(balls, ({ batterRuns }) => batterRuns),
    },
    fallOfWickets: fallOfWickets(balls),
    partnerships: partnershipsOf(balls),
  };
}

export const scorecardOf = (log: readonly LogEntry[]): Scorecard => ({
  innings: playedInnings(log).map(cardOf),
});
