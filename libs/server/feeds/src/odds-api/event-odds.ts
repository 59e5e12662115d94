import { type Sport, SPORT_NAMES } from '@pavilion/contract/matches';
import type { MarketListing, ScoreChances } from '@pavilion/ports';
import { normalised } from '../chances';
import { DRAW, matchOdds } from '../markets';
import { priced, type Scene } from '../port';
import { FEED_SPORTS } from '../sports/feed-sports';
import { marketsOf, type OddsEvent, type OddsMarket } from './events';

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
  SPORT_NAMES.find((sport) => sportKey.startsWith(`${FEED_SPORTS[sport].oddsApi.group}_`));

/** Each bookmaker's prices in the order of `outcomes`. They are matched by name, since their own order varies. */
export function pricesOf(event: OddsEvent, marketKey: string, outcomes: readonly string[]): number[][] {
  const priceOf = (market: OddsMarket, name: string): number =>
    market.outcomes.find((each) => each.name.toLowerCase() === name.toLowerCase())?.price ?? 0;
  return marketsOf(event)
    .filter((market) => market.key === marketKey && market.outcomes.length === outcomes.length)
    .map((market) => outcomes.map((name) => priceOf(market, name)))
    .filter((prices) => !prices.includes(0));
}

export function outcomesOf(event: OddsEvent): Fixture['outcomes'] | null {
  const { home_team: home, away_team: away, sport_key } = event;
  if (!home || !away || home === away) return null;
  const threeWay: Fixture['outcomes'] = [home, away, 'Draw'];
  const hasDraw = pricesOf(event, 'h2h', threeWay).length > pricesOf(event, 'h2h', [home, away]).length;
  const sport = sportOfKey(sport_key);
  return hasDraw || (sport && FEED_SPORTS[sport].oddsApi.alwaysHasDraw) ? threeWay : [home, away];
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

const listingOf = ({ sport, outcomes: [home, away, draw] }: Fixture): MarketListing =>
  matchOdds(sport, draw ? [home, away, DRAW] : [home, away]);

/** The median over the bookmakers, each with its margin taken out. Null if none has prices. */
export function chancesOf(event: OddsEvent, { outcomes }: Fixture): number[] | null {
  const books = pricesOf(event, 'h2h', outcomes).map((prices) =>
    normalised(prices.map((price) => 1 / price)),
  );
  if (books.length === 0) return null;
  const median = (runner: number): number => {
    const sorted = books.map((chances) => chances[runner] ?? 0).sort((one, other) => one - other);
    return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
  };
  return normalised(outcomes.map((_, runner) => median(runner)));
}

/** Why a final score could not settle this match, if so. */
export function doubtAbout({ sport, sportKey, startsAt }: Fixture): string | undefined {
  const { settling } = FEED_SPORTS[sport].oddsApi;
  if (!settling) return `The Odds API does not tell how a ${sport} match was decided.`;
  return settling.doubtAbout(sportKey, startsAt);
}

/** A fit takes a millisecond or so, and every match is looked at far more often than its prices move. */
const lastFits = new WeakMap<Fixture, { chances: string; scores: ScoreChances | undefined }>();

/** Only where the final score will settle the match. */
function scoresOf(fixture: Fixture, chances: number[]): ScoreChances | undefined {
  if (doubtAbout(fixture)) return undefined;
  if (lastFits.get(fixture)?.chances !== chances.join()) {
    const scores = FEED_SPORTS[fixture.sport].oddsApi.settling?.scoresFitting?.(chances);
    lastFits.set(fixture, { chances: chances.join(), scores });
  }
  return lastFits.get(fixture)?.scores;
}

export const beforePlay = (fixture: Fixture, chances?: number[] | null): Scene => ({
  markets: [priced(listingOf(fixture), chances, chances ? scoresOf(fixture, chances) : undefined)],
  results: [],
});

export const inPlay = (fixture: Fixture): Scene => ({ ...beforePlay(fixture), inPlay: true });

export const leftToStaff = (fixture: Fixture, unclear: string): Scene => ({
  markets: [],
  results: [{ key: listingOf(fixture).key, unclear }],
  isOver: true,
});

/** Of a completed event. */
export function outcomeOf({ scores }: OddsEvent, fixture: Fixture): Scene {
  const [home, away] = fixture.outcomes;
  const [scored = '', conceded = ''] = [home, away].map(
    (team) => scores?.find(({ name }) => name === team)?.score?.trim() ?? '',
  );
  const isReadable = /^\d{1,2}$/.test(scored) && /^\d{1,2}$/.test(conceded);
  const [doubt, { settling }] = [doubtAbout(fixture), FEED_SPORTS[fixture.sport].oddsApi];
  if (doubt || !settling || !isReadable)
    return leftToStaff(fixture, doubt ?? 'The Odds API ended it without a score for each side.');
  const { winner, score } = settling.resultAt([home, away], [Number(scored), Number(conceded)]);
  return { score, markets: [], results: [{ key: listingOf(fixture).key, winners: [winner] }], isOver: true };
}
