import type { SoccerScore } from '@pavilion/contract/matches';
import type { FeedResult, MarketListing } from '@pavilion/ports';
import { DRAW, matchOdds, type Sport, SPORTS } from '../markets';
import { soccerWinnerAt } from '../soccer/soccer-script';
import type { OddsEvent } from './events';
import { mayHaveExtraTime } from './extra-time';

export const ODDS_API_CREDIT = 'Prices: The Odds API';

/** A match as we offer it. It is plain JSON. */
export interface Fixture {
  id: string;
  sport: Sport;
  sportKey: string;
  competition: string | null;
  startsAt: number;
  /** As the API names them: home, away and perhaps the draw. */
  outcomes: [string, string] | [string, string, 'Draw'];
}

export const sportOfKey = (sportKey: string): Sport | undefined =>
  SPORTS.find((sport) => sportKey.startsWith(`${sport}_`));

/** Each bookmaker's prices in the order of `outcomes`. They are matched by name, since their own order varies. */
export function pricesOf(
  { bookmakers }: OddsEvent,
  marketKey: string,
  outcomes: readonly string[],
): number[][] {
  return (bookmakers ?? [])
    .flatMap(({ markets }) =>
      markets.filter(({ key, outcomes: own }) => key === marketKey && own.length === outcomes.length),
    )
    .map((market) =>
      outcomes.map(
        (name) => market.outcomes.find((each) => each.name.toLowerCase() === name.toLowerCase())?.price ?? 0,
      ),
    )
    .filter((prices) => !prices.includes(0));
}

export function outcomesOf(event: OddsEvent): Fixture['outcomes'] | null {
  const { home_team: home, away_team: away, sport_key } = event;
  if (!home || !away || home === away) return null;
  const threeWay: Fixture['outcomes'] = [home, away, 'Draw'];
  const hasDraw = pricesOf(event, 'h2h', threeWay).length > pricesOf(event, 'h2h', [home, away]).length;
  return hasDraw || sportOfKey(sport_key) === 'soccer' ? threeWay : [home, away];
}

/** Null for a sport that we do not offer, and for an outright. */
export function fixtureOf(event: OddsEvent): Fixture | null {
  const [sport, outcomes] = [sportOfKey(event.sport_key), outcomesOf(event)];
  const { id, sport_key: sportKey, sport_title, commence_time: startsAt } = event;
  return sport && outcomes
    ? { id, sport, sportKey, competition: sport_title ?? null, startsAt, outcomes }
    : null;
}

export const nameOf = ({ outcomes: [home, away] }: Fixture): string => `${home} v ${away}`;

export const listingOf = ({ sport, outcomes: [home, away, draw] }: Fixture): MarketListing =>
  matchOdds(sport, draw ? [home, away, DRAW] : [home, away]);

function shares(values: readonly number[]): number[] {
  const total = values.reduce((sum, value) => sum + value, 0);
  return values.map((value) => value / total);
}

/** The median over the bookmakers, each with its margin taken out. Null if none has prices. */
export function chancesOf(event: OddsEvent, { outcomes }: Fixture): number[] | null {
  const books = pricesOf(event, 'h2h', outcomes).map((prices) => shares(prices.map((price) => 1 / price)));
  if (books.length === 0) return null;
  const median = (runner: number): number => {
    const sorted = books.map((chances) => chances[runner] ?? 0).sort((one, other) => one - other);
    return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
  };
  return shares(outcomes.map((_, runner) => median(runner)));
}

/** Why a final score could not settle this match, if so. */
export function doubtAbout({ sport, sportKey, startsAt }: Fixture): string | undefined {
  if (sport !== 'soccer') return `The Odds API does not tell how a ${sport} match was decided.`;
  return mayHaveExtraTime(sportKey, startsAt)
    ? 'It may be a cup tie or a play-off, so the score from The Odds API may include extra time.'
    : undefined;
}

/** Of a completed event. */
export function outcomeOf(
  { scores }: OddsEvent,
  fixture: Fixture,
): { results: FeedResult[]; score?: SoccerScore } {
  const { key } = listingOf(fixture);
  const [home, away] = fixture.outcomes;
  const [scored = '', conceded = ''] = [home, away].map(
    (team) => scores?.find(({ name }) => name === team)?.score?.trim() ?? '',
  );
  const isReadable = /^\d{1,2}$/.test(scored) && /^\d{1,2}$/.test(conceded);
  const unclear =
    doubtAbout(fixture) ?? (isReadable ? undefined : 'The Odds API ended it without a score for each side.');
  if (unclear) return { results: [{ key, unclear }] };
  const goals: [number, number] = [Number(scored), Number(conceded)];
  return {
    results: [{ key, winners: [soccerWinnerAt(...goals)] }],
    score: {
      sport: 'soccer',
      state: 'finished',
      teams: [home, away],
      clock: null,
      goals,
      redCards: [0, 0],
      stats: null,
      incidents: [],
      alert: null,
    },
  };
}
