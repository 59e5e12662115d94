import { HOUR_MS } from '@pavilion/contract';
import { SPORTS } from '@pavilion/contract/matches';
import type { Platform } from '@pavilion/ports';
import { liveMatch } from '../live-match';
import { type FeedMatch, type FeedSource, LIVE, type Scene } from '../port';
import {
  beforePlay,
  chancesOf,
  doubtAbout,
  type Fixture,
  fixtureOf,
  inPlay,
  leftToStaff,
  nameOf,
  ODDS_API_CREDIT,
  outcomeOf,
} from './event-odds';
import { seenSince } from './events';
import { type OddsApiConfig, OddsClient } from './odds-client';
import { SportPoller } from './sport-poller';

const SOURCE = `${LIVE}odds-api`;
const RESULT_DUE_MS = 2 * HOUR_MS;
/** Scores reach back three days. */
const GIVE_UP_MS = 70 * HOUR_MS;
const LOOK_MS = 1_000;

/** Real matches before they start. Polled prices are too old for play, so a market suspends at the start. */
export function createOddsApiSource(platform: Platform, config: OddsApiConfig): FeedSource {
  const { clock, log } = platform;
  const skipped = new WeakSet<object>();
  let pollers = new Map<string, SportPoller>();
  let fixtures: Fixture[] = [];

  function sceneAt(fixture: Fixture, now: number): Scene {
    const poller = pollers.get(fixture.sportKey);
    const completed = poller?.completed.get(fixture.id);
    if (completed) return outcomeOf(completed, fixture);
    if (now >= fixture.startsAt) {
      const doubt = doubtAbout(fixture);
      if (now < fixture.startsAt + (doubt ? RESULT_DUE_MS : GIVE_UP_MS)) return inPlay(fixture);
      return leftToStaff(fixture, doubt ?? 'The Odds API gave no final score.');
    }
    const event = poller && now < poller.goodUntil ? poller.odds.get(fixture.id) : undefined;
    // A fresh reply can still hold a price that its bookmaker has stopped giving.
    const oldest = config.servesRealMoney() ? clock.outsideNow() - config.maxAgeMs() : -Infinity;
    return beforePlay(fixture, event && chancesOf(seenSince(event, oldest), fixture));
  }

  function follow(fixture: Fixture): FeedMatch {
    const listing = {
      key: `${SOURCE}:${fixture.id}`,
      sportId: SPORTS[fixture.sport].id,
      name: nameOf(fixture),
      competition: fixture.competition,
      startsAt: new Date(fixture.startsAt),
      source: 'live' as const,
      credit: ODDS_API_CREDIT,
    };
    const read = (now: number): Scene => {
      // A match can be moved until it starts, and never opens again after that.
      const movedTo =
        now < fixture.startsAt && pollers.get(fixture.sportKey)?.odds.get(fixture.id)?.commence_time;
      if (movedTo) listing.startsAt = new Date((fixture.startsAt = movedTo));
      return sceneAt(fixture, now);
    };
    return liveMatch({ listing, memo: fixture }, read, LOOK_MS);
  }

  return {
    name: SOURCE,

    connect() {
      const stopping = new AbortController();
      const client = new OddsClient(config, clock, stopping.signal);
      const isDue = (fixture: Fixture): boolean =>
        !doubtAbout(fixture) && clock.now() >= fixture.startsAt + RESULT_DUE_MS;
      pollers = new Map(
        config.sportKeys.map((key) => {
          const isResultDue = (): boolean =>
            fixtures.some((fixture) => fixture.sportKey === key && isDue(fixture));
          return [key, new SportPoller(platform, config, client, { key, isResultDue }, stopping.signal)];
        }),
      );
      return () => stopping.abort();
    },

    resume({ memo }) {
      const fixture = memo as Fixture;
      return config.sportKeys.includes(fixture.sportKey) ? follow(fixture) : null;
    },

    newMatches(running, now) {
      fixtures = running.map(({ memo }) => memo as Fixture);
      const known = new Set(fixtures.map(({ id }) => id));
      const events = [...pollers.values()].flatMap(({ odds }) => [...odds.values()]);
      return events
        .filter((event) => !known.has(event.id) && event.commence_time > now && !skipped.has(event))
        .flatMap((event) => {
          const fixture = fixtureOf(event);
          if (fixture) return follow(fixture);
          skipped.add(event);
          const { sport_key: sport, id } = event;
          log.info({ sport, id }, 'skipped an event of a kind that is not offered');
          return [];
        });
    },
  };
}
