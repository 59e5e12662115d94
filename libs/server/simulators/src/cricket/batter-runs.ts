import { SCORING_SHOTS } from './ball-odds';
import { ballsPerOverIn, oversPerEndIn, wicketsAllowed } from './match';
import { add, NEGLIGIBLE, normalised, oddsAt, type RunsSpread, WIDTH } from './team-runs';
import { type InningsState, likelihoodFrom } from './win-model';

const WICKETS = wicketsAllowed(false);
const MOST_RUNS = 250;
const ROW = MOST_RUNS + 7;
/** A cell for each number of wickets down, end of the pitch, and batter's runs. */
const cellOf = (down: number, onStrike: boolean, runs: number): number =>
  (down * 2 + (onStrike ? 1 : 0)) * ROW + runs;

/**
 * The runs that a batter adds before being out or the innings ending. It follows the batter's runs, the strike and
 * the wickets exactly, and takes what the other end scores at its average.
 */
export function batterRuns(from: InningsState, startsOnStrike: boolean): RunsSpread {
  const likelihood = likelihoodFrom(from);
  const spread = new Float64Array(WIDTH);
  let now = new Float64Array(cellOf(WICKETS + 1, false, 0));
  let next = now.slice();
  now[cellOf(from.wicketsDown, startsOnStrike, 0)] = 1;
  let [otherRuns, most] = [0, 0];

  for (let ballsLeft = from.ballsLeft; ballsLeft >= 0; ballsLeft--) {
    const endsOver = (from.balls - ballsLeft + 1) % (ballsPerOverIn(from) * oversPerEndIn(from)) === 0;
    const others = Math.round(otherRuns);
    let [batting, othersAdd] = [0, 0];
    for (let down = from.wicketsDown; down <= WICKETS; down++) {
      const setting =
        from.runsNeeded === null && ballsLeft > 0 && down < WICKETS ? oddsAt(ballsLeft, down, null) : null;
      for (let runs = 0; runs <= most; runs++) {
        const needed = from.runsNeeded === null ? null : from.runsNeeded - runs - others;
        const isOver = ballsLeft === 0 || down === WICKETS || runs >= MOST_RUNS || (needed ?? 1) <= 0;
        for (let end = 0; end < 2; end++) {
          const onStrike = end === 1;
          const chance = now[cellOf(down, onStrike, runs)] ?? 0;
          if (chance < NEGLIGIBLE) continue;
          if (isOver) {
            add(spread, runs, chance * likelihood(ballsLeft, down, runs + others));
            continue;
          }
          const { rebowled, wicket, shots } = setting ?? oddsAt(ballsLeft, down, needed);
          const legal = chance / (1 - rebowled);
          batting += chance;
          othersAdd += legal * rebowled;
          if (onStrike)
            add(spread, runs, legal * wicket * likelihood(ballsLeft - 1, down + 1, runs + others));
          else add(next, cellOf(down + 1, endsOver, runs), legal * wicket);
          for (let shot = 0; shot < shots.length; shot++) {
            const scored = SCORING_SHOTS[shot] ?? 0;
            const share = legal * (shots[shot] ?? 0);
            const changesEnd = (scored % 2 === 1) !== endsOver;
            add(next, cellOf(down, onStrike !== changesEnd, onStrike ? runs + scored : runs), share);
            if (!onStrike) othersAdd += share * scored;
          }
          if (runs + 6 > most) most = runs + 6;
        }
      }
    }
    if (batting === 0) break;
    otherRuns += othersAdd / batting;
    [now, next] = [next, now.fill(0)];
  }
  return normalised(spread);
}
