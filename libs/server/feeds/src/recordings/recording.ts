import type { MatchListing } from '@pavilion/ports';
import type { MarketHistory } from '../betfair/market-history';
import type { FancyRules } from '../sports/cricket/fancy-runs';
import type { OddsEvent } from '../odds-api/events';
import type { Script } from '../script/script';
import type { Inspection } from './inspection';

/** One match that a recording can play. */
export interface Replay extends Pick<MatchListing, 'recorded'> {
  /** The same for the same match, whichever file holds it. */
  fingerprint: string;
  competition: string | null;
  /** Who must be credited wherever the match shows. */
  credit: string;
  script: Script;
}

interface ReplayContext {
  speed: number;
  rules: FancyRules;
  /** Every recording given, since one file may hold the results of another's matches. */
  all: readonly Recording[];
}

export interface RecordedMatch {
  /** The same in every file that holds a part of it. */
  id: string;
  name: string;
  /** Whatever else it can be chosen by, such as its day and competition. */
  details: (string | null | undefined)[];
  /** Its state at the end, from every file that holds a part of it. */
  inspect(all: readonly Recording[]): Inspection;
  /** Null if it never had a market to bet on. */
  replay(context: ReplayContext): Replay | null;
}

export interface RecordingContent {
  /** The state at its end. */
  inspection: Inspection;
  /** A line for each kind of market that it holds and that we do not offer. */
  skipped: string[];
  matches: RecordedMatch[];
  /** What a match may need from a file other than its own. */
  marketHistories?: MarketHistory[];
  finalScores?: OddsEvent[];
}

/** Its matches are those that were chosen, and that no earlier file holds. */
export interface Recording extends RecordingContent {
  file: string;
  replays(context: ReplayContext): Replay[];
}

/** As 2030-06-01. */
export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** As "60 markets of a kind that is not offered (soccer ASIAN_HANDICAP)". */
export function describeSkipped(kinds: readonly string[]): string[] {
  return [...new Set(kinds)].map((kind) => {
    const count = kinds.filter((other) => other === kind).length;
    return `${count} ${count === 1 ? 'market' : 'markets'} of a kind that is not offered (${kind})`;
  });
}
