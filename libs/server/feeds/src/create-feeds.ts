import { type Sport, SPORT_NAMES } from '@pavilion/contract/matches';
import type { BrandDirectory, MatchBoard, Platform } from '@pavilion/ports';
import { UsageError } from '@pavilion/runtime';
import { createBetfairSource } from './betfair/betfair-source';
import { createOddsApiSource } from './odds-api/odds-source';
import type { FeedSource } from './port';
import type { Recording } from './recordings/recording';
import { createReplaySource } from './recordings/replay-source';
import { createFeedRunner, type Feeds } from './runner/feed-runner';
import { betfairConfig, type FeedSettings, oddsApiConfig } from './settings';
import { createSimulatedSource } from './simulated/simulated-source';
import type { Programme } from './sports/feed-sport';
import { FEED_SPORTS } from './sports/feed-sports';

export interface FeedOptions {
  platform: Platform;
  board: MatchBoard;
  brands: BrandDirectory;
  settings: FeedSettings;
  /** With any, only they are played. */
  recordings: readonly Recording[];
  /** How many times faster than life. */
  speed: number;
  /** Real time from listing a recording to its going in-play. */
  startInSeconds: number;
  /** In place of the usual numbers of simulated matches. A sport that is left out has none. */
  simulated?: Partial<Record<Sport, Programme>>;
}

const FULL_PROGRAMME = Object.entries(FEED_SPORTS).map(([sport, { programme }]) => [sport, programme]);

function sourcesFor(options: FeedOptions): FeedSource[] {
  const { platform, brands, settings, recordings, speed, startInSeconds, simulated } = options;
  const playing = {
    speed,
    random: platform.random,
    rules: { rain: settings.FANCY_RAIN, penaltyRuns: settings.FANCY_PENALTY_RUNS },
  };
  // Asked each time, since the back office can add a brand.
  const serves = (mode: 'play' | 'real'): boolean =>
    brands.inPlay().some(({ moneyMode }) => moneyMode === mode);
  const [betfair, oddsApi] = [betfairConfig(settings), oddsApiConfig(settings, () => serves('real'))];
  if (recordings.length > 0) return [createReplaySource(playing, recordings, startInSeconds)];

  const live = [
    ...(betfair ? [createBetfairSource(platform, betfair, brands)] : []),
    ...(oddsApi ? [createOddsApiSource(platform, oddsApi)] : []),
  ];
  const wanted: readonly string[] = settings.SIMULATED_SPORTS ?? (live.length > 0 ? [] : SPORT_NAMES);
  const simulators = ((simulated ? Object.entries(simulated) : FULL_PROGRAMME) as [Sport, Programme][])
    .filter(([sport]) => wanted.includes(sport))
    .map(([sport, programme]) => createSimulatedSource(playing, sport, programme))
    // Only play money is offered them. Those already running go on to their results.
    .map((source): FeedSource => ({
      ...source,
      newMatches: (running, now) => (serves('play') ? source.newMatches(running, now) : []),
    }));
  return [...live, ...simulators];
}

export function createFeeds(options: FeedOptions): Feeds {
  const { platform, board, brands, speed } = options;
  if (!(speed > 0 && Number.isFinite(speed)))
    throw new UsageError(`The speed must be above 0, not ${speed}.`);
  return createFeedRunner({ platform, board, brands, sources: sourcesFor(options) });
}
