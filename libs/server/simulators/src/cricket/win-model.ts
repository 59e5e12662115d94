import type { CricketScore, InningsScore } from '@pavilion/contract/matches';
import { createInningsTable, MAX_RUNS, type InningsRules, type InningsTable } from './innings-table';
import { ballsAllowed, ballsUsed, type OverLength, wicketsAllowed } from './match';

/** Before the toss, and when the scores finish level, nothing separates the sides. */
const EVEN = 0.5;

const tables = new Map<string, InningsTable>();

function cached(key: string, rules: InningsRules): InningsTable {
  const table = tables.get(key) ?? createInningsTable(rules);
  tables.set(key, table);
  return table;
}

function chasingTable(wickets: number): InningsTable {
  const chanceAtClose = (runs: number): number => (runs === MAX_RUNS - 1 ? EVEN : 0);
  return cached(`chase ${wickets}`, { wickets, isChase: true, chanceAtClose });
}

function chasingChance(wickets: number, ballsLeft: number, wicketsDown: number, runsNeeded: number): number {
  return chasingTable(wickets)(ballsLeft, wicketsDown, MAX_RUNS - runsNeeded);
}

function settingTable(wickets: number, balls: number): InningsTable {
  const chanceAtClose = (runs: number): number => 1 - chasingChance(wickets, balls, 0, runs + 1);
  return cached(`set ${wickets} ${balls}`, { wickets, isChase: false, chanceAtClose });
}

function battingChance(score: CricketScore, batting: InningsScore): number | null {
  const wickets = wicketsAllowed(batting.superOver);
  if (score.chase)
    return chasingChance(wickets, score.chase.ballsLeft, batting.wickets, score.chase.runsNeeded);
  // Play goes on after a chase only when it ended level.
  if (score.innings.length % 2 === 0) return EVEN;
  const balls = ballsAllowed(score.oversPerSide, batting.superOver, score);
  const ballsLeft = Math.max(0, balls - ballsUsed(batting.overs, score));
  const wasCutShort = score.state === 'innings_break' && ballsLeft > 0 && batting.wickets < wickets;
  return wasCutShort ? null : settingTable(wickets, balls)(ballsLeft, batting.wickets, batting.runs);
}

/** A side's own innings, never a super over, as the runs models see it. */
export interface InningsState extends OverLength {
  /** The balls that the innings may last. */
  balls: number;
  ballsLeft: number;
  wicketsDown: number;
  runs: number;
  /** Null for the side that sets the target. */
  runsNeeded: number | null;
  /** The batting side's chance of winning before the toss. */
  prior: number;
}

/** How much the sides' strengths favour a way that the innings may go from `from`, against even sides. */
export function likelihoodFrom(
  from: InningsState,
): (ballsLeft: number, down: number, added: number) => number {
  const { balls, runs, runsNeeded, prior } = from;
  if (prior === EVEN) return () => 1;
  const wickets = wicketsAllowed(false);
  const table = runsNeeded === null ? settingTable(wickets, balls) : chasingTable(wickets);
  const start = runsNeeded === null ? runs : MAX_RUNS - runsNeeded;
  return (ballsLeft, down, added) => 1 - prior + (2 * prior - 1) * table(ballsLeft, down, start + added);
}

/**
 * A team's chance of winning an unfinished match, from the score and its chance before the toss; a tie counts as half.
 * Null in the break after an innings that was cut short, when the terms of the chase are not yet known.
 */
export function winChance(score: CricketScore | null, team: string, prior = EVEN): number | null {
  const batting = score?.innings.at(-1);
  if (!score || !batting) return prior;
  const chance = battingChance(score, batting);
  if (chance === null) return null;
  const even = Math.min(1, Math.max(0, batting.team === team ? chance : 1 - chance));
  return (prior * even) / (prior * even + (1 - prior) * (1 - even));
}
