import type { SoccerIncident, SoccerScore } from '@pavilion/contract/matches';
import { type Draw, itemAt, seededStream } from '../seeded-stream';
import { type Pair, plusOne, type Side, SIDES } from '../sides';
import { expectedGoalsOf, outfieldOf } from './league';
import { FIRST_HALF_MINUTES, MATCH_MINUTES, minuteOdds, PENALTY_SCORED } from './minute-odds';

/** For each goal that a side can expect. They change no price. */
const SHOTS_A_GOAL = 2.2;
const CORNERS_A_GOAL = 3.8;

type Happening = 'openPlayGoal' | 'penalty' | 'redCard' | 'shot' | 'corner';

function drawHappening(score: SoccerScore, expected: Pair<number>, draw: Draw): [Happening, Side] | null {
  let roll = draw();
  for (const side of SIDES) {
    const odds = minuteOdds(expected, score.redCards, side);
    const chances = {
      ...odds,
      shot: odds.openPlayGoal * SHOTS_A_GOAL,
      corner: odds.openPlayGoal * CORNERS_A_GOAL,
    };
    for (const [happening, chance] of Object.entries(chances)) {
      if ((roll -= chance) < 0) return [happening as Happening, side];
    }
  }
  return null;
}

function counting(score: SoccerScore, figure: 'shotsOnTarget' | 'corners', side: Side): SoccerScore {
  return { ...score, stats: score.stats && { ...score.stats, [figure]: plusOne(score.stats[figure], side) } };
}

function withIncident(score: SoccerScore, kind: SoccerIncident['kind'], side: Side, draw: Draw): SoccerScore {
  const sentOff = score.incidents.filter((each) => each.kind === 'red_card' && each.side === side);
  const players = outfieldOf(score.teams[side]).filter((name) => sentOff.every((red) => red.player !== name));
  // Forwards score most, and defenders are sent off most.
  const place = Math.floor(draw() ** 2 * players.length);
  const player = itemAt(players, kind === 'red_card' ? players.length - 1 - place : place);
  const incidents = [...score.incidents, { kind, side, player, minute: 0, added: 0, ...score.clock }];
  if (kind === 'red_card')
    return { ...score, incidents, redCards: plusOne(score.redCards, side), alert: { kind, side } };
  if (kind === 'penalty_missed') return { ...score, incidents, alert: { kind, side } };
  const goals = plusOne(score.goals, side);
  return { ...counting(score, 'shotsOnTarget', side), incidents, goals, alert: { kind: 'goal', side } };
}

/** The scores that a minute shows, in order. All but the last have an alert. */
function playMinute(start: SoccerScore, expected: Pair<number>, draw: Draw): SoccerScore[] {
  const [happening, side] = drawHappening(start, expected, draw) ?? [];
  if (side === undefined) return [start];
  if (happening === 'shot') return [counting(start, 'shotsOnTarget', side)];
  if (happening === 'corner') return [counting(start, 'corners', side)];
  const isPenalty = happening === 'penalty';
  const penaltyKind = draw() < PENALTY_SCORED ? 'penalty_goal' : 'penalty_missed';
  const kind = isPenalty ? penaltyKind : happening === 'redCard' ? 'red_card' : 'goal';
  const after = withIncident(start, kind, side, draw);
  const awarded: SoccerScore[] = isPenalty ? [{ ...start, alert: { kind: 'penalty', side } }] : [];
  return [...awarded, after, { ...after, alert: null }];
}

export const startSoccer = (teams: Pair<string>): SoccerScore => ({
  sport: 'soccer',
  state: 'first_half',
  teams,
  clock: { minute: 0, added: 0 },
  goals: [0, 0],
  redCards: [0, 0],
  stats: { shotsOnTarget: [0, 0], corners: [0, 0] },
  incidents: [],
  alert: null,
});

/** Every score that a match shows from kick-off to full time, fixed by its seed. */
export function simulateSoccer(seed: string, teams: Pair<string>): SoccerScore[] {
  const draw = seededStream(seed);
  const expected = expectedGoalsOf(teams);
  const scores: SoccerScore[] = [startSoccer(teams)];
  const latest = (): SoccerScore => itemAt(scores, scores.length - 1);

  for (let played = 1; played <= MATCH_MINUTES; played++) {
    const isFirstHalf = played <= FIRST_HALF_MINUTES;
    const running = isFirstHalf ? played : played - FIRST_HALF_MINUTES + 45;
    const minute = Math.min(running, isFirstHalf ? 45 : 90);
    const state = isFirstHalf ? 'first_half' : 'second_half';
    scores.push(
      ...playMinute({ ...latest(), state, clock: { minute, added: running - minute } }, expected, draw),
    );
    if (played === FIRST_HALF_MINUTES) scores.push({ ...latest(), state: 'half_time' });
  }
  return [...scores, { ...latest(), state: 'finished', clock: null }];
}
