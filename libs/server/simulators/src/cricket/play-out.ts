import type { Pair, Side } from '../sides';
import { SCORING_SHOTS } from './ball-odds';
import { MAX_RUNS } from './innings-table';
import { ballsPerOverIn, type OverLength, oversPerEndIn, wicketsAllowed } from './match';
import { LEG_BYE_SHARE } from './simulate-innings';
import { add, oddsAt, type RunsSpread } from './team-runs';

/** An innings as it stands. Batters are places in their side's line-up. */
export interface Stand {
  side: Side;
  ballsLeft: number;
  ballsUsed: number;
  wicketsDown: number;
  runs: number;
  /** Null for the side that sets the target. */
  target: number | null;
  batterRuns: readonly number[];
  /** The striker, the other end, and then those still to bat. */
  order: readonly number[];
}

export interface MatchSoFar extends OverLength {
  /** Of a whole innings. */
  balls: number;
  /** The first side's chance of winning before the toss. */
  prior: number;
  lineUpSizes: Pair<number>;
  /** Null before the toss. */
  stand: Stand | null;
}

/** What is still to come, as chances. */
export interface Outlook {
  /** How many ways were played, which says how far the chances can be trusted. */
  ways: number;
  tie: number;
  fours: RunsSpread;
  sixes: RunsSpread;
  /** By side and place. A dead heat counts as its share. All zero for a side that has batted. */
  topBatter: Pair<Float64Array>;
}

const WICKETS = wicketsAllowed(false);
const OUTCOMES = SCORING_SHOTS.length + 2;
const [REBOWLED, WICKET] = [SCORING_SHOTS.length, SCORING_SHOTS.length + 1];
const MOST_BOUNDARIES = 200;
/** Near the end a way is a few balls long, and more of them tell nothing new. */
const MOST_WAYS = 20_000;

const thresholdsByOdds = new Map<object, Float64Array>();
const thresholdsByState: (Float64Array | undefined)[][] = [];

/** The running sums of a ball's chances, kept because a walk asks for them at every ball. */
function thresholdsAt(ballsLeft: number, down: number, needed: number): Float64Array {
  const row = (thresholdsByState[ballsLeft] ??= new Array(WICKETS * (MAX_RUNS + 1)));
  const cell = down * (MAX_RUNS + 1) + needed;
  const known = row[cell];
  if (known) return known;
  const odds = oddsAt(ballsLeft, down, needed || null);
  let total = 0;
  const sums =
    thresholdsByOdds.get(odds) ??
    Float64Array.from([...odds.shots, odds.rebowled, odds.wicket], (chance) => (total += chance));
  thresholdsByOdds.set(odds, sums);
  return (row[cell] = sums);
}

/** Xorshift, from a fixed start: these draws are no secret, and the same score always gives the same chances. */
function quickStream(): () => number {
  let state = 0x2545f491;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

export const openingStand = (side: Side, size: number, balls: number, target: number | null): Stand => ({
  side,
  ballsLeft: balls,
  ballsUsed: 0,
  wicketsDown: 0,
  runs: 0,
  target,
  batterRuns: Array.from({ length: size }, () => 0),
  order: Array.from({ length: size }, (_, place) => place),
});

/** One way that an innings went. It is reused, since hundreds are played for each price. */
interface Way {
  runs: number;
  fours: number;
  sixes: number;
  /** Below zero for a batter who did not bat. The last cell is for one who is not in the line-up. */
  batterRuns: Int16Array;
}

function bat(from: Stand, target: number | null, ballsPerEnd: number, draw: () => number, way: Way): void {
  const { order } = from;
  const { batterRuns } = way;
  const stranger = batterRuns.length - 1;
  let { ballsLeft, wicketsDown, runs } = from;
  let [next, fours, sixes, untilChange] = [0, 0, 0, ballsPerEnd - (from.ballsUsed % ballsPerEnd)];
  batterRuns.set(from.batterRuns);
  for (const place of order) batterRuns[place] = -1;
  const comeIn = (): number => {
    const place = order[next++] ?? stranger;
    batterRuns[place] = from.batterRuns[place] ?? 0;
    return place;
  };
  let striker = comeIn();
  let other = comeIn();

  while (ballsLeft > 0 && wicketsDown < WICKETS && runs < (target ?? MAX_RUNS)) {
    const needed = target === null ? 0 : target - runs;
    const sums = thresholdsAt(ballsLeft, wicketsDown, needed < MAX_RUNS ? needed : MAX_RUNS);
    const roll = draw();
    let outcome = 0;
    while (outcome < OUTCOMES - 1 && roll >= (sums[outcome] ?? 1)) outcome++;
    if (outcome === REBOWLED) {
      runs++;
      continue;
    }
    const scored = SCORING_SHOTS[outcome] ?? 0;
    runs += scored;
    ballsLeft--;
    if (scored === 4) fours++;
    if (scored === 6) sixes++;
    if (scored !== 1 || draw() >= LEG_BYE_SHARE) batterRuns[striker] = (batterRuns[striker] ?? 0) + scored;
    if (outcome === WICKET && ++wicketsDown < WICKETS) striker = comeIn();
    const endsOver = --untilChange === 0;
    if (endsOver) untilChange = ballsPerEnd;
    if ((scored % 2 === 1) !== endsOver) {
      const facing = other;
      other = striker;
      striker = facing;
    }
  }
  way.runs = runs;
  way.fours = fours;
  way.sixes = sixes;
}

function creditTopBatters(chances: Float64Array, { batterRuns }: Way, weight: number): void {
  let [most, level] = [0, 0];
  for (let place = 0; place < chances.length; place++) {
    const runs = batterRuns[place] ?? -1;
    if (runs > most) [most, level] = [runs, 0];
    if (runs === most) level++;
  }
  for (let place = 0; place < chances.length; place++)
    if (batterRuns[place] === most) add(chances, place, weight / level);
}

/**
 * Plays the rest of a match many times, for about `budgetBalls` in all. Each way counts by its winner's chance before
 * the toss, as `simulateMatch` keeps it. An exact walk would need a cell for every batter's runs.
 */
export function playOut(match: MatchSoFar, budgetBalls: number): Outlook {
  const { balls, prior, lineUpSizes, stand } = match;
  const ballsPerEnd = ballsPerOverIn(match) * oversPerEndIn(match);
  const ballsToCome = (stand?.ballsLeft ?? balls) + (stand && stand.target !== null ? 0 : balls);
  const ways = Math.min(MOST_WAYS, Math.ceil(budgetBalls / Math.max(1, ballsToCome)));
  const bySide = <Item>(make: (side: Side) => Item): Pair<Item> => [make(0), make(1)];
  const openings = bySide((side) => openingStand(side, lineUpSizes[side], balls, null));
  const played = bySide((side): Way => ({
    runs: 0,
    fours: 0,
    sixes: 0,
    batterRuns: new Int16Array(lineUpSizes[side] + 1),
  }));
  const topBatter = bySide((side) => new Float64Array(lineUpSizes[side]));
  const [fours, sixes] = [new Float64Array(MOST_BOUNDARIES), new Float64Array(MOST_BOUNDARIES)];
  const draw = quickStream();
  let [tie, total] = [0, 0];

  for (let count = 0; count < ways; count++) {
    const now = stand ?? openings[count % 2 === 0 ? 0 : 1];
    const isSetting = now.target === null;
    const chaser = isSetting === (now.side === 0) ? 1 : 0;
    const [first, chase] = [played[now.side], played[chaser]];
    bat(now, now.target, ballsPerEnd, draw, first);
    const target = now.target ?? first.runs + 1;
    if (isSetting) bat(openings[chaser], target, ballsPerEnd, draw, chase);

    const isTie = chase.runs === target - 1;
    const hasFirstSideWon = chase.runs >= target === (chaser === 0);
    const weight = isTie ? 0.5 : hasFirstSideWon ? prior : 1 - prior;
    total += weight;
    if (isTie) tie += weight;
    add(fours, chase.fours + (isSetting ? first.fours : 0), weight);
    add(sixes, chase.sixes + (isSetting ? first.sixes : 0), weight);
    creditTopBatters(topBatter[chaser], chase, weight);
    if (isSetting) creditTopBatters(topBatter[now.side], first, weight);
  }
  const share = (weights: Float64Array): Float64Array => weights.map((weight) => weight / total);
  return {
    ways,
    tie: tie / total,
    fours: share(fours),
    sixes: share(sixes),
    topBatter: bySide((side) => share(topBatter[side])),
  };
}
