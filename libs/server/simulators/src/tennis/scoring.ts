import type { TennisScore } from '@pavilion/contract/matches';
import { itemAt } from '../seeded-stream';
import { otherSide, type Pair, plusOne, type Side, SIDES } from '../sides';

export const SETS_TO_WIN = 2;

/** Whoever has at least `enough`, and two more than the other. */
export const leaderBy2 = (tally: Pair<number>, enough: number): Side | undefined =>
  SIDES.find((side) => tally[side] >= enough && tally[side] - tally[otherSide(side)] >= 2);

export const isTiebreakAt = ([first, second]: Pair<number>): boolean => first === 6 && second === 6;

export const setWinnerAt = (games: Pair<number>): Side | undefined =>
  leaderBy2(games, 6) ?? SIDES.find((side) => games[side] === 7);

export const setsWonIn = ({ sets }: Pick<TennisScore, 'sets'>, side: Side): number =>
  sets.filter(({ games }) => setWinnerAt(games) === side).length;

/** In a tiebreak the serve changes after the first point, and then after every two. */
export const changesServe = (pointsPlayed: number): boolean => pointsPlayed % 2 === 1;

export function startTennis(players: Pair<string>, server: Side): TennisScore {
  return {
    sport: 'tennis',
    players,
    sets: [{ games: [0, 0] }],
    points: [0, 0],
    server,
    lastPoint: null,
    pressure: null,
    result: null,
  };
}

function afterPoint(score: TennisScore, winner: Side): TennisScore {
  const { games } = itemAt(score.sets, score.sets.length - 1);
  const isTiebreak = isTiebreakAt(games);
  const points = plusOne(score.points, winner);
  const played = points[0] + points[1];
  const next = { ...score, lastPoint: winner, pressure: null };
  if (leaderBy2(points, isTiebreak ? 7 : 4) === undefined) {
    const server = isTiebreak && changesServe(played) ? otherSide(score.server) : score.server;
    return { ...next, points, server };
  }

  // Whoever served first in a tiebreak receives first in the next set.
  const servedFirst = isTiebreak && [2, 3].includes(played % 4) ? otherSide(score.server) : score.server;
  const set = { games: plusOne(games, winner), ...(isTiebreak && { tiebreak: points }) };
  const sets = [...score.sets.slice(0, -1), set];
  const isMatchWon = setsWonIn({ sets }, winner) === SETS_TO_WIN;
  if (setWinnerAt(set.games) !== undefined && !isMatchWon) sets.push({ games: [0, 0] });
  const result = isMatchWon ? { winner, retired: false } : null;
  return { ...next, sets, points: [0, 0], server: otherSide(servedFirst), result };
}

function pressureAt(score: TennisScore): TennisScore['pressure'] {
  for (const side of SIDES) {
    const { result, sets, points } = afterPoint(score, side);
    if (result) return { kind: 'match_point', side };
    if (sets.length > score.sets.length) return { kind: 'set_point', side };
    if (points[0] + points[1] === 0 && side !== score.server) return { kind: 'break_point', side };
  }
  return null;
}

/** Best of three sets, each with a tiebreak at six games all. */
export function addPoint(score: TennisScore, winner: Side): TennisScore {
  const next = afterPoint(score, winner);
  return next.result ? next : { ...next, pressure: pressureAt(next) };
}
