import type { TennisScore } from '@pavilion/contract/matches';
import { itemAt } from '../seeded-stream';
import { otherSide, type Pair, plusOne, type Side } from '../sides';
import { changesServe, isTiebreakAt, leaderBy2, SETS_TO_WIN, setsWonIn, setWinnerAt } from './scoring';

/** The first player's chances. */
interface TennisChances {
  set: number;
  match: number;
}

const blend = (chance: number, ifWon: number, ifLost: number): number =>
  chance * ifWon + (1 - chance) * ifLost;

/** From level, of winning two points running before losing two: the first with one chance, the second with the other. */
const twoClear = (one: number, other: number): number =>
  (one * other) / (one * other + (1 - one) * (1 - other));

/** Exact chances from the score, when every point depends only on who serves. Retirement is left out. */
export function tennisModel(serveChances: Pair<number>): (score: TennisScore | null) => TennisChances {
  const point = (server: Side): number => (server === 0 ? serveChances[0] : 1 - serveChances[1]);
  const known = new Map<string, number>();
  const remembered = (key: string, work: () => number): number =>
    known.get(key) ?? known.set(key, work()).get(key) ?? 0;

  function game(points: Pair<number>, server: Side, isTiebreak: boolean): number {
    const enough = isTiebreak ? 7 : 4;
    const winner = leaderBy2(points, enough);
    if (winner !== undefined) return 1 - winner;
    if (points[0] === points[1] && points[0] >= enough - 1) {
      return twoClear(point(server), point(isTiebreak ? otherSide(server) : server));
    }
    const next = isTiebreak && changesServe(points[0] + points[1] + 1) ? otherSide(server) : server;
    const after = (side: Side): number => game(plusOne(points, side), next, isTiebreak);
    return remembered(`game ${points.join()} ${server} ${isTiebreak}`, () =>
      blend(point(server), after(0), after(1)),
    );
  }

  function set(games: Pair<number>, points: Pair<number>, server: Side): number {
    const winner = setWinnerAt(games);
    if (winner !== undefined) return 1 - winner;
    const after = (side: Side): number => set(plusOne(games, side), [0, 0], otherSide(server));
    return remembered(`set ${games.join()} ${points.join()} ${server}`, () =>
      blend(game(points, server, isTiebreakAt(games)), after(0), after(1)),
    );
  }

  // Who serves first makes no difference to a set that has not started.
  const freshSet = (): number => set([0, 0], [0, 0], 0);

  function match(won: number, lost: number, thisSet: number): number {
    if (won === SETS_TO_WIN || lost === SETS_TO_WIN) return won > lost ? 1 : 0;
    return blend(thisSet, match(won + 1, lost, freshSet()), match(won, lost + 1, freshSet()));
  }

  return (score) => {
    if (!score) return { set: freshSet(), match: match(0, 0, freshSet()) };
    const thisSet = set(itemAt(score.sets, score.sets.length - 1).games, score.points, score.server);
    return { set: thisSet, match: match(setsWonIn(score, 0), setsWonIn(score, 1), thisSet) };
  };
}
