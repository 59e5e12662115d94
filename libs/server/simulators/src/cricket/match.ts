import {
  BALLS_PER_OVER,
  type BallSummary,
  type CricketResult,
  type CricketScore,
  type LogEntry,
  type LogEntryOf,
} from '@pavilion/contract/matches';

export const MAX_OVERS = 50;
/** The Hundred, whose sets of five are scored as overs. */
export const HUNDRED_BALLS_PER_OVER = 5;

/** A match or its score. Only The Hundred says how long its overs are. */
export type OverLength = Pick<CricketScore, 'ballsPerOver'>;

export const ballsPerOverIn = ({ ballsPerOver }: OverLength): number => ballsPerOver ?? BALLS_PER_OVER;

/** The Hundred changes ends only after every second set. */
export const oversPerEndIn = ({ ballsPerOver }: OverLength): number =>
  ballsPerOver === HUNDRED_BALLS_PER_OVER ? 2 : 1;

export interface Delivery {
  batter: string;
  nonStriker: string;
  bowler: string;
  batterRuns: number;
  /** Off the bat and in extras. */
  totalRuns: number;
  extra?: BallSummary['extra'];
  /** The part of the total that the umpires awarded as a penalty. */
  penaltyRuns?: number;
  /** Four or six runs off the bat that were run, or came of overthrows. */
  isAllRun?: true;
  /** A batter who retires hurt leaves without costing a wicket. */
  departures: { batter: string; isWicket: boolean }[];
  /** Umpires miscount, so the sixth legal ball does not always end the over. */
  endsOver: boolean;
  /** What only a scorecard needs. Without its `extras`, they are all of the kind in `extra`. */
  notes?: Pick<LogEntryOf<'ball'>, 'extras' | 'dismissals'>;
}

export const boundaryOf = ({ batterRuns, isAllRun }: Delivery): 4 | 6 | undefined =>
  !isAllRun && (batterRuns === 4 || batterRuns === 6) ? batterRuns : undefined;

/** Each side's players in batting order, in the order of the teams. */
export type LineUps = readonly [readonly string[], readonly string[]];

export interface Target {
  runs: number;
  balls: number;
}

export interface Innings {
  team: string;
  superOver: boolean;
  /** Null for the side that sets the target. */
  target: Target | null;
  /** Awarded before the first ball and after the last, so they are in no delivery. */
  penaltyRuns: { before: number; after: number };
  deliveries: Delivery[];
}

/** A whole limited-overs match, recorded or simulated. */
export interface CricketMatch extends OverLength {
  teams: readonly [string, string];
  oversPerSide: number;
  innings: Innings[];
  result: CricketResult;
  /** What is known of it beside the play, by when it becomes known. */
  notes?: { beforePlay: LogEntry[]; atToss: LogEntry[] };
}

export function wicketsAllowed(superOver: boolean): number {
  return superOver ? 2 : 10;
}

export function ballsAllowed(oversPerSide: number, superOver: boolean, length: OverLength = {}): number {
  return (superOver ? 1 : oversPerSide) * ballsPerOverIn(length);
}

/** The balls used up at "14.2" overs. An over that shows all its balls or more is still being bowled. */
export function ballsUsed(overs: string, length: OverLength = {}): number {
  const [completed = 0, balls = 0] = overs.split('.').map(Number);
  return completed * ballsPerOverIn(length) + Math.min(balls, ballsPerOverIn(length) - 1);
}
