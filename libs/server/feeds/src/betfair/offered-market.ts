import { MAX_RUNNER_NAME_LENGTH } from '@pavilion/contract/betting';
import { SPORT_IDS } from '@pavilion/contract/matches';
import type { MarketListing } from '@pavilion/ports';
import { BOTH_TEAMS_TO_SCORE, DRAW, matchOdds, overUnder, setWinner, type Sport, SPORTS } from '../markets';
import type { StreamMarket } from './market-cache';
import type { Definition } from './messages';

export const BETFAIR_CREDIT = 'Prices: Betfair Exchange';

export const OFFERED_EVENT_TYPES = Object.values(SPORT_IDS).map(String);

const GOAL_MARKETS = Array.from({ length: 10 }, (_, goals) => `OVER_UNDER_${goals}5`);
export const OFFERED_MARKET_TYPES = ['MATCH_ODDS', 'BOTH_TEAMS_TO_SCORE', 'SET_WINNER', ...GOAL_MARKETS];

/** The same selection in every market that has one. */
const THE_DRAW = 58_805;

/** From Betfair's catalogue, since a live stream carries none. */
export interface Names {
  market?: string | null;
  event?: string | null;
  competition?: string | null;
  runners: Record<number, string | undefined>;
}

/** A market of Betfair's as we list it. It is plain JSON, and outlives the stream's own record. */
export interface OfferedMarket {
  listing: MarketListing;
  /** Betfair's ids, in the order of the listing's runners. */
  selections: number[];
}

export const sportOf = ({ eventTypeId }: Definition): Sport | undefined =>
  SPORTS.find((sport) => String(SPORT_IDS[sport]) === eventTypeId);

export const eventIdOf = ({ id, definition }: StreamMarket): string => definition?.eventId ?? id;

export function kindOf({ definition }: StreamMarket): string {
  if (!definition) return 'no definition';
  return `${sportOf(definition) ?? `event type ${definition.eventTypeId ?? 'unknown'}`} ${definition.marketType ?? 'of no type'}`;
}

function listingOf(
  sport: Sport,
  type: string,
  name: string,
  runners: MarketListing['runners'],
): MarketListing | null {
  if (type === 'MATCH_ODDS' && [2, 3].includes(runners.length)) return matchOdds(sport, runners);
  if (runners.length !== 2) return null;
  if (sport === 'soccer' && GOAL_MARKETS.includes(type)) return overUnder(GOAL_MARKETS.indexOf(type) + 0.5);
  if (sport === 'soccer' && type === 'BOTH_TEAMS_TO_SCORE') return BOTH_TEAMS_TO_SCORE;
  if (sport !== 'tennis' || type !== 'SET_WINNER') return null;
  const set = /^Set (\d)/i.exec(name)?.[1];
  return set
    ? setWinner(Number(set), runners)
    : { ...matchOdds(sport, runners), name: 'Set Winner', type: undefined };
}

/** Null for a kind that we do not offer. */
export function offeredMarket({ id, definition }: StreamMarket, names?: Names): OfferedMarket | null {
  const sport = definition && sportOf(definition);
  if (!sport || (definition.bettingType ?? 'ODDS') !== 'ODDS' || definition.runners.some(({ hc }) => hc))
    return null;
  const ordered = [...definition.runners].sort(
    (one, other) => (one.sortPriority ?? 0) - (other.sortPriority ?? 0),
  );
  const runners = ordered.map((runner) => {
    const name = names?.runners[runner.id] ?? runner.name ?? `Selection ${runner.id}`;
    return runner.id === THE_DRAW ? DRAW : name.slice(0, MAX_RUNNER_NAME_LENGTH);
  });
  const listing = listingOf(
    sport,
    definition.marketType ?? '',
    names?.market ?? definition.name ?? '',
    runners,
  );
  return listing && { listing: { ...listing, key: id }, selections: ordered.map((runner) => runner.id) };
}

export const isMatchOdds = ({ listing }: OfferedMarket): boolean => listing.type === 'match_winner';

/** An event's own name, or else its two sides'. */
export function eventNameOf(market: StreamMarket, offered: OfferedMarket, names?: Names): string {
  const sides = offered.listing.runners.filter((runner) => typeof runner === 'string');
  const fallback = sides.length === 2 ? sides.join(' v ') : `Event ${eventIdOf(market)}`;
  return names?.event ?? market.definition?.eventName ?? fallback;
}
