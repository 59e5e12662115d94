import { BALLS_PER_OVER, isLegal } from '@pavilion/contract/matches';
import { itemAt, type Draw } from '../seeded-stream';
import { ballOdds, SCORING_SHOTS, type BallOdds } from './ball-odds';
import { wicketsAllowed, type Delivery, type Innings } from './match';

interface InningsPlan extends Pick<Innings, 'team' | 'superOver' | 'target'> {
  balls: number;
  batters: readonly string[];
  fielders: readonly string[];
}

export interface PlayedInnings {
  innings: Innings;
  runs: number;
  wicketsInHand: number;
}

type Outcome = Pick<Delivery, 'totalRuns' | 'extra'> & { isWicket?: true };

const NO_BALL_SHARE = 0.12;
export const LEG_BYE_SHARE = 0.04;

/** Places in the batting order of each over's bowler: four overs each, never two in a row. */
const BOWLING_ORDER = [10, 9, 10, 9, 8, 7, 8, 7, 6, 8, 6, 7, 6, 7, 6, 8, 9, 10, 9, 10];

function drawOutcome({ rebowled, wicket, shots }: BallOdds, draw: Draw): Outcome {
  let roll = draw();
  if ((roll -= rebowled) < 0) return { totalRuns: 1, extra: draw() < NO_BALL_SHARE ? 'no_ball' : 'wide' };
  if ((roll -= wicket) < 0) return { totalRuns: 0, isWicket: true };
  const totalRuns = SCORING_SHOTS[shots.findIndex((chance) => (roll -= chance) < 0)] ?? 0;
  return totalRuns === 1 && draw() < LEG_BYE_SHARE ? { totalRuns, extra: 'leg_bye' } : { totalRuns };
}

export function simulateInnings(plan: InningsPlan, draw: Draw): PlayedInnings {
  const { team, superOver, target, balls, batters, fielders } = plan;
  const wickets = wicketsAllowed(superOver);
  const deliveries: Delivery[] = [];
  let [striker, nonStriker] = [0, 1];
  let [runs, wicketsDown, bowled] = [0, 0, 0];

  while (bowled < balls && wicketsDown < wickets && (!target || runs < target.runs)) {
    const odds = ballOdds({
      ballsLeft: balls - bowled,
      wicketsDown,
      wicketsInHand: wickets - wicketsDown,
      runsNeeded: target && target.runs - runs,
    });
    const { isWicket, totalRuns, extra } = drawOutcome(odds, draw);
    const counts = isLegal({ extra });
    const batter = itemAt(batters, striker);
    const endsOver = counts && (bowled + 1) % BALLS_PER_OVER === 0;
    deliveries.push({
      batter,
      nonStriker: itemAt(batters, nonStriker),
      bowler: itemAt(fielders, itemAt(BOWLING_ORDER, Math.floor(bowled / BALLS_PER_OVER))),
      batterRuns: extra ? 0 : totalRuns,
      totalRuns,
      extra,
      departures: isWicket ? [{ batter, isWicket }] : [],
      endsOver,
    });
    runs += totalRuns;
    if (counts) bowled++;
    if (isWicket) striker = ++wicketsDown + 1;
    if ((counts && totalRuns % 2 === 1) !== endsOver) [striker, nonStriker] = [nonStriker, striker];
  }

  const innings = { team, superOver, target, penaltyRuns: { before: 0, after: 0 }, deliveries };
  return { innings, runs, wicketsInHand: wickets - wicketsDown };
}
