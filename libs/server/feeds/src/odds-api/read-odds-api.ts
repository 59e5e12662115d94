import type { Best, InspectedMarket } from '../recordings/inspection';
import {
  dayOf,
  describeSkipped,
  type RecordedMatch,
  type Recording,
  type RecordingContent,
  type Replay,
} from '../recordings/recording';
import { fingerprintOf, type Step } from '../script/script';
import {
  beforePlay,
  chancesOf,
  type Fixture,
  fixtureOf,
  inPlay,
  leftToStaff,
  nameOf,
  ODDS_API_CREDIT,
  outcomeOf,
  outcomesOf,
  pricesOf,
} from './event-odds';
import { marketsOf, type OddsEvent, readEvents } from './events';

/** A reply has no prices in play, so its match is suspended for about as long as one lasts. */
const MATCH_MS = 2 * 3_600_000;

const isEvent = (json: unknown): boolean => typeof json === 'object' && json !== null && 'sport_key' in json;

/** A list of events, which is empty out of season; or one event. */
export const isOddsApi = (json: unknown): boolean =>
  Array.isArray(json) ? json.length === 0 || isEvent(json[0]) : isEvent(json);

function inspectEvent(event: OddsEvent): InspectedMarket {
  const outcomes = outcomesOf(event) ?? [];
  const fixture = fixtureOf(event);
  const [result] = fixture && event.completed ? outcomeOf(event, fixture).results : [];
  const best = (market: string, runner: number, pick: typeof Math.max): Best => {
    const prices = pricesOf(event, market, outcomes).map((book) => book[runner] ?? 0);
    return prices.length > 0 ? { price: pick(...prices), size: null } : null;
  };
  const statusOf = (runner: number): string | null => {
    if (!event.completed) return 'ACTIVE';
    return result && 'winners' in result ? (result.winners.includes(runner) ? 'WINNER' : 'LOSER') : null;
  };
  return {
    id: event.id,
    status: event.completed ? 'CLOSED' : 'OPEN',
    inPlay: Boolean(event.completed || event.scores),
    ...(result && 'unclear' in result && { waitsForStaff: result.unclear }),
    runners: outcomes.map((id, runner) => ({
      id,
      handicap: 0,
      status: statusOf(runner),
      bestBack: best('h2h', runner, Math.max),
      bestLay: best('h2h_lay', runner, Math.min),
    })),
  };
}

function skippedIn(event: OddsEvent): string[] {
  const fixture = fixtureOf(event);
  if (!fixture) return [event.sport_key];
  if (event.bookmakers && !chancesOf(event, fixture))
    return [`${event.sport_key} with no prices for its two sides`];
  const keys = new Set(marketsOf(event).map(({ key }) => key));
  return [...keys].filter((key) => !key.startsWith('h2h')).map((key) => `${event.sport_key} ${key}`);
}

const finalScoreIn = (all: readonly Recording[], fixture: Fixture): OddsEvent | undefined =>
  all.flatMap(({ finalScores = [] }) => finalScores).find(({ id }) => id === fixture.id);

function replayOf(fixture: Fixture, probabilities: number[], all: readonly Recording[]): Replay {
  const completed = finalScoreIn(all, fixture);
  const outcome = completed
    ? outcomeOf(completed, fixture)
    : leftToStaff(fixture, 'None of the files holds its final score.');
  const steps: Step[] = [
    { atMs: -Infinity, scene: () => beforePlay(fixture, probabilities) },
    { atMs: 0, scene: () => inPlay(fixture) },
    { atMs: MATCH_MS, scene: () => outcome },
  ];
  return {
    fingerprint: fingerprintOf([fixture.id, fixture.outcomes]),
    competition: fixture.competition,
    credit: ODDS_API_CREDIT,
    script: { sport: fixture.sport, name: nameOf(fixture), steps },
  };
}

function matchIn(event: OddsEvent): RecordedMatch | null {
  const fixture = fixtureOf(event);
  const probabilities = fixture && chancesOf(event, fixture);
  if (!fixture || !probabilities) return null;
  return {
    id: `odds-api:${fixture.id}`,
    name: nameOf(fixture),
    details: [dayOf(fixture.startsAt), fixture.competition, fixture.sport],
    inspect: (all) => ({ markets: [inspectEvent(finalScoreIn(all, fixture) ?? event)] }),
    replay: ({ all }) => replayOf(fixture, probabilities, all),
  };
}

export function readOddsApi(json: unknown): RecordingContent {
  const events = readEvents(Array.isArray(json) ? json : [json]);
  return {
    finalScores: events.filter(({ completed }) => completed),
    inspection: { markets: events.map(inspectEvent) },
    skipped: describeSkipped(events.flatMap(skippedIn)),
    matches: events.flatMap((event) => matchIn(event) ?? []),
  };
}
