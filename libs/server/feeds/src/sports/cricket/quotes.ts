import type { CricketScore, FancyQuote } from '@pavilion/contract/matches';
import type { MarketUpdate } from '@pavilion/ports';
import {
  ballsPerOverIn,
  ballsUsed,
  batterRuns,
  type InningsState,
  itemAt,
  type RunsSpread,
  teamRuns,
} from '@pavilion/simulators';
import { ballsLeftIn, battingIn, isComplete } from './fancy-markets';
import type { OpenFancy } from './fancy-runs';

/** The house's edge on each side, in probability. A batter's is wider because that model is not exact. */
const MARGINS = { bookmaker: 0.01, team: 0.025, batter: 0.04, sampled: 0.01 };
/** A chance that comes of playing a match out is widened by this many of its standard errors. */
const SAMPLING_ERRORS = 2;
/** No line is quoted whose chance is further than this from evens. */
const MOST_LOPSIDED = 0.3;
/** A bookmaker market is suspended once a side's chance is below this. */
const LEAST_CHANCE = 0.02;

/** A longer shot is offered at this, and a market with nothing shorter is suspended. */
const LONGEST_RATE = 25_000;

const rateFor = (chance: number): number => 100 / chance - 100;

/** Rounded against the player. */
const ratesAround = (chance: number, margin: number): { back: number; lay: number } => ({
  back: Math.max(0.5, Math.floor(rateFor(chance + margin))),
  lay: Math.ceil(rateFor(chance - margin)),
});

export function bookmakerRates(chance: number): MarketUpdate['rates'] {
  if (Math.min(chance, 1 - chance) < LEAST_CHANCE) return undefined;
  return [chance, 1 - chance].map((each) => ratesAround(each, MARGINS.bookmaker));
}

/** A chance that no way showed may still be about 2 in `ways`. */
const samplingMargin = (chance: number, ways: number): number =>
  SAMPLING_ERRORS * (Math.sqrt((chance * (1 - chance)) / ways) + 1 / ways);

/** Rates on played-out chances. A side that is too short or too long to price is left out. */
export function sampledRates(chances: readonly number[], ways: number): MarketUpdate['rates'] {
  const rates = chances.map((chance) => {
    const margin =
      MARGINS.sampled * 2 * Math.sqrt(chance * Math.max(0, 1 - chance)) +
      samplingMargin(Math.min(1, chance), ways);
    const { back, lay } = ratesAround(chance, margin);
    return {
      back: chance > 0 && rateFor(chance + margin) >= back ? Math.min(back, LONGEST_RATE) : null,
      lay: chance - margin >= LEAST_CHANCE / 2 && chance < 1 - LEAST_CHANCE / 2 ? lay : null,
    };
  });
  return rates.some(({ back }) => back !== null && back < LONGEST_RATE) ? rates : undefined;
}

/** The chance of at least each number of runs. */
function atLeast(spread: RunsSpread): number[] {
  let rest = 1;
  return Array.from(spread, (chance) => (rest -= chance) + chance);
}

/** As session bettors know it: two lines at even money, with the house winning on the runs between them. */
function twoLines(tail: readonly number[], runs: number): FancyQuote | undefined {
  const edge = MARGINS.team / 2;
  const no = tail.findLastIndex((chance) => chance >= 0.5 + edge);
  const yes = tail.findIndex((chance) => chance <= 0.5 - edge);
  const isFine = no > 0 && itemAt(tail, no) - (tail[yes] ?? 0) < 0.16;
  return isFine ? { no: { line: runs + no, rate: 100 }, yes: { line: runs + yes, rate: 100 } } : undefined;
}

/** Where one run matters too much for that: the line nearest to evens, with a rate for each side. */
function oneLine(tail: readonly number[], runs: number, margin: number): FancyQuote | undefined {
  const distances = tail.map((chance) => Math.abs(chance - 0.5));
  const nearest = Math.min(...distances);
  if (nearest > MOST_LOPSIDED) return undefined;
  const more = distances.indexOf(nearest);
  const { back, lay } = ratesAround(itemAt(tail, more), margin);
  return { no: { line: runs + more, rate: lay }, yes: { line: runs + more, rate: back } };
}

/** On a count that stands at `soFar`, from the played-out chances of each number more. */
export const countQuote = (more: RunsSpread, soFar: number, ways: number): FancyQuote | undefined =>
  oneLine(atLeast(more), soFar, MARGINS.sampled + samplingMargin(0.5, ways));

/** From the score and the batting side's chance before the toss. Undefined when no line is worth offering. */
export function fancyQuote(
  { fancy, runs }: OpenFancy,
  score: CricketScore,
  prior: number,
): FancyQuote | undefined {
  if (isComplete(score)) return undefined;
  const batting = battingIn(score);
  const [used, ballsLeft] = [ballsUsed(batting.overs, score), ballsLeftIn(score)];
  const state: InningsState = {
    balls: used + ballsLeft,
    ballsLeft,
    ballsPerOver: score.ballsPerOver,
    wicketsDown: batting.wickets,
    runs: batting.runs,
    runsNeeded: score.chase?.runsNeeded ?? null,
    prior,
  };
  if (fancy.type === 'batter_runs') {
    const batter = score.batters.find(({ name }) => name === fancy.batter);
    return batter && oneLine(atLeast(batterRuns(state, batter.onStrike)), runs, MARGINS.batter);
  }
  if (fancy.type === 'fall_of_wicket')
    return oneLine(atLeast(teamRuns(state, { wickets: 1 })), runs, MARGINS.team);
  const within = fancy.type === 'session_runs' ? { balls: fancy.overs * ballsPerOverIn(score) - used } : {};
  const tail = atLeast(teamRuns(state, within));
  return twoLines(tail, runs) ?? oneLine(tail, runs, MARGINS.team);
}
