import type { LogEntry, LogEntryOf } from '@pavilion/contract/matches';
import { isLegalBall, isWicket } from './laws';

/** A delivery in its place in the innings. */
export interface Ball extends LogEntryOf<'ball'> {
  /** From 1. */
  over: number;
  /** As commentators number it: "14.2". A wide or a no-ball shares its number with the ball after it. */
  number: string;
  /** The innings just afterwards. */
  after: { runs: number; wickets: number; legalBalls: number; overs: string };
}

export interface PlayedInnings extends LogEntryOf<'innings'> {
  balls: Ball[];
  /** Null while it goes on. */
  end: LogEntryOf<'innings_end'> | null;
}

function placed(entry: LogEntryOf<'ball'>, { balls, penaltyRuns }: PlayedInnings): Ball {
  const last = balls.at(-1);
  const before = last?.after ?? { runs: penaltyRuns, wickets: 0, legalBalls: 0, overs: '0.0' };
  const [completed = 0, bowled = 0] = before.overs.split('.').map(Number);
  const legal = Number(isLegalBall(entry));
  return {
    ...entry,
    over: completed + 1,
    number: `${completed}.${bowled + 1}`,
    after: {
      runs: before.runs + entry.runs,
      wickets: before.wickets + (entry.dismissals?.filter(isWicket).length ?? 0),
      legalBalls: before.legalBalls + legal,
      overs: entry.endsOver ? `${completed + 1}.0` : `${completed}.${bowled + legal}`,
    },
  };
}

/** A cricket match's log as innings of numbered balls. */
export function playedInnings(log: readonly LogEntry[]): PlayedInnings[] {
  const all: PlayedInnings[] = [];
  for (const entry of log) {
    const innings = all.at(-1);
    if (entry.kind === 'innings') all.push({ ...entry, balls: [], end: null });
    else if (entry.kind === 'ball') innings?.balls.push(placed(entry, innings));
    else if (entry.kind === 'innings_end' && innings) innings.end = entry;
  }
  return all;
}

interface Over<Each> {
  /** From 1. */
  over: number;
  balls: Each[];
  last: Each;
}

export const oversOf = <Each extends Ball>(balls: readonly Each[]): Over<Each>[] =>
  balls
    .filter((ball, index) => balls[index + 1]?.over !== ball.over)
    .map((last) => ({ over: last.over, balls: balls.filter(({ over }) => over === last.over), last }));
