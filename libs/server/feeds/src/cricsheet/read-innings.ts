import { isLegal } from '@pavilion/contract/matches';
import {
  ballsAllowed,
  ballsPerOverIn,
  wicketsAllowed,
  type CricketMatch,
  type Delivery,
  type Innings,
  type OverLength,
  type Target,
} from '@pavilion/simulators';
import { RecordingError } from '../recordings/errors';
import { readDeliveryNotes } from './read-notes';
import type { CricsheetDelivery, CricsheetInnings } from './schema';

export type Format = Pick<CricketMatch, 'oversPerSide' | 'ballsPerOver'>;

const NOT_WICKETS = ['retired hurt', 'retired not out'];

/** A no-ball can also bring byes, so what makes the ball illegal comes first. */
const EXTRAS = [
  ['noballs', 'no_ball'],
  ['wides', 'wide'],
  ['penalty', 'penalty'],
  ['byes', 'bye'],
  ['legbyes', 'leg_bye'],
] as const;

function readDelivery(recorded: CricsheetDelivery): Delivery {
  const { batter, non_striker, bowler, runs, extras, wickets } = recorded;
  return {
    batter,
    nonStriker: non_striker,
    bowler,
    batterRuns: runs.batter,
    totalRuns: runs.total,
    extra: EXTRAS.find(([field]) => extras?.[field])?.[1],
    ...(extras?.penalty ? { penaltyRuns: extras.penalty } : {}),
    ...(runs.non_boundary ? { isAllRun: true } : {}),
    departures: (wickets ?? []).map(({ player_out, kind }) => ({
      batter: player_out,
      isWicket: !NOT_WICKETS.includes(kind),
    })),
    endsOver: false,
    notes: readDeliveryNotes(recorded),
  };
}

function readDeliveries({ team, overs, miscounted_overs }: CricsheetInnings, format: OverLength): Delivery[] {
  return (overs ?? []).flatMap(({ over, deliveries: recorded }, index, all) => {
    const previous = all[index - 1]?.over ?? -1;
    if (over <= previous) throw new RecordingError(`over ${over} of ${team} comes after over ${previous}`);
    const deliveries = recorded.map(readDelivery);
    const length = miscounted_overs?.[over]?.balls ?? ballsPerOverIn(format);
    const last = deliveries.at(-1);
    if (last) last.endsOver = index < all.length - 1 || deliveries.filter(isLegal).length >= length;
    return deliveries;
  });
}

const runsOf = (deliveries: readonly Delivery[]): number =>
  deliveries.reduce((runs, { totalRuns }) => runs + totalRuns, 0);

/** 14.2 overs are 14 overs and 2 balls. */
const ballsIn = (overs: number, format: OverLength): number =>
  Math.floor(overs) * ballsPerOverIn(format) + (Math.round(overs * 10) % 10);

function targetOf(
  recorded: CricsheetInnings['target'],
  chase: Innings,
  set: Innings,
  format: Format,
): Target {
  const balls = ballsAllowed(format.oversPerSide, chase.superOver, format);
  const plain = { runs: set.penaltyRuns.before + runsOf(set.deliveries) + set.penaltyRuns.after + 1, balls };
  const runs = recorded?.runs ?? plain.runs;
  // A side that batted on past its target was given that target afterwards, when rain ended the match.
  const wasSetAfterwards = chase.penaltyRuns.before + runsOf(chase.deliveries.slice(0, -1)) >= runs;
  if (wasSetAfterwards) return plain;
  return { runs, balls: recorded?.overs ? ballsIn(recorded.overs, format) : balls };
}

export function readInnings(
  all: readonly CricsheetInnings[],
  teams: readonly string[],
  format: Format,
): Innings[] {
  const read: Innings[] = [];
  for (const [index, recorded] of all.entries()) {
    const refuse = (cause: string): never => {
      throw new RecordingError(`innings ${index + 1} ${cause}`);
    };
    const innings: Innings = {
      team: recorded.team,
      superOver: recorded.super_over ?? false,
      target: null,
      penaltyRuns: { before: recorded.penalty_runs?.pre ?? 0, after: recorded.penalty_runs?.post ?? 0 },
      deliveries: readDeliveries(recorded, format),
    };
    const { team, superOver, deliveries } = innings;
    const set = index % 2 === 1 ? read[index - 1] : undefined;
    const wickets = deliveries.flatMap(({ departures }) => departures).filter(({ isWicket }) => isWicket);

    if (!teams.includes(team)) refuse(`is batted by "${team}", which is not in info.teams`);
    if (set?.team === team) refuse(`is batted by ${team} again`);
    if (superOver && index < 2) refuse('is a super over before both sides have batted');
    if (!superOver && index >= 2) refuse('is not a super over, and each side bats only once');
    if (wickets.length > wicketsAllowed(superOver)) refuse(`has ${wickets.length} wickets`);

    if (set) innings.target = targetOf(recorded.target, innings, set, format);
    read.push(innings);
  }
  return read;
}
