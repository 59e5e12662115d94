import { MAX_RUNNER_NAME_LENGTH } from '@pavilion/contract/betting';
import { type Sport, SPORT_NAMES, SPORTS } from '@pavilion/contract/matches';
import type { MarketListing } from '@pavilion/ports';
import { DRAW, matchOdds } from '../markets';
import { FEED_SPORTS } from '../sports/feed-sports';
import type { StreamMarket } from './market-cache';
import type { Definition } from './messages';

export const BETFAIR_CREDIT = 'Prices: Betfair Exchange';

export const OFFERED_EVENT_TYPES = Object.values(SPORTS).map(({ id }) => String(id));

const OTHER_TYPES = Object.values(FEED_SPORTS).flatMap(({ betfairMarkets }) => Object.keys(betfairMarkets));
export const OFFERED_MARKET_TYPES = ['MATCH_ODDS', ...new Set(OTHER_TYPES)];

/** The same selection in every market that has one. */
const THE_DRAW = 58_805;

/** From Betfair's catalogue, since a live stream carries none. */
export interface Names {
  market?: string | null;
  event?: string | null;
  competition?: string | null;
  runners: Record<number, string | null | undefined>;
}

/** A market of Betfair's as we list it. It is plain JSON, and outlives the stream's own record. */
export interface OfferedMarket {
  listing: MarketListing;
  /** Betfair's ids, in the order of the listing's runners. */
  selections: number[];
}

export const sportOf = ({ eventTypeId }: Definition): Sport | undefined =>
  SPORT_NAMES.find((sport) => String(SPORTS[sport].id) === eventTypeId);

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
  return runners.length === 2 ? (FEED_SPORTS[sport].betfairMarkets[type]?.(name, runners) ?? null) : null;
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
  const marketName = names?.market ?? definition.name ?? '';
  const listing = listingOf(sport, definition.marketType ?? '', marketName, runners);
  return listing && { listing: { ...listing, key: id }, selections: ordered.map((runner) => runner.id) };
}

export const isMatchOdds = ({ listing }: OfferedMarket): boolean => listing.type === 'match_winner';

/** An event's own name, or else its two sides'. */
export function eventNameOf(market: StreamMarket, offered: OfferedMarket, names?: Names): string {
  const sides = offered.listing.runners.filter((runner) => typeof runner === 'string');
  const fallback = sides.length === 2 ? sides.join(' v ') : `Event ${eventIdOf(market)}`;
  return names?.event ?? market.definition?.eventName ?? fallback;
}
