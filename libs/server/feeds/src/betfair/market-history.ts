import type { Sport } from '@pavilion/contract/matches';
import type { InspectedMarket } from '../recordings/inspection';
import type { StreamMarket } from './market-cache';
import { type Reading, readMarket } from './market-reading';
import {
  eventIdOf,
  eventNameOf,
  isMatchOdds,
  type OfferedMarket,
  offeredMarket,
  sportOf,
} from './offered-market';

/** Recordings hold no heartbeats, so only this long without a change in play counts as silence. */
export const SILENCE_MS = 5 * 60_000;

/** The times of one file, shared by its markets and moved on as it is read. */
export interface Span {
  firstAt: number;
  lastAt: number;
  /** When its first market went in play. */
  inPlayAt?: number;
}

/** How one market stood at each moment of one file. */
export interface MarketHistory {
  offered: OfferedMarket;
  /** Its first, since Betfair can move a market to another event. */
  eventId: string;
  eventName: string;
  sport: Sport;
  marketTime?: number | null;
  span: Span;
  inPlayAt?: number;
  entries: { at: number; isInPlay: boolean; reading: Reading }[];
  final?: InspectedMarket;
}

/** Null for a kind that we do not offer. */
export function openHistory(market: StreamMarket, span: Span): MarketHistory | null {
  const [offered, sport] = [offeredMarket(market), market.definition && sportOf(market.definition)];
  if (!offered || !sport) return null;
  const eventName = eventNameOf(market, offered);
  return { offered, eventId: eventIdOf(market), eventName, sport, span, entries: [] };
}

const textOf = (reading: Reading): string => JSON.stringify('state' in reading ? reading.state : reading);

export function noteState(history: MarketHistory, market: StreamMarket, isTrusted: boolean): void {
  const { span, entries, offered } = history;
  if (market.definition?.inPlay) history.inPlayAt ??= span.lastAt;
  span.inPlayAt ??= history.inPlayAt;
  history.marketTime = market.definition?.marketTime;
  const [isInPlay, reading] = [history.inPlayAt !== undefined, readMarket(offered, market, isTrusted)];
  const last = entries.at(-1);
  const endsSilence = isInPlay && last && span.lastAt - last.at > SILENCE_MS;
  if (endsSilence || last?.isInPlay !== isInPlay || textOf(last.reading) !== textOf(reading))
    entries.push({ at: span.lastAt, isInPlay, reading });
}

const isClosed = ({ final }: MarketHistory): boolean => final?.status === 'CLOSED';

/** One copy of each market, match odds first: an event's file repeats the files of its markets. */
export function fullestOfEach(copies: readonly MarketHistory[]): MarketHistory[] {
  const fullest = new Map<string, MarketHistory>();
  for (const copy of copies) {
    const held = fullest.get(copy.offered.listing.key);
    const lead =
      held && (Number(isClosed(copy)) - Number(isClosed(held)) || copy.entries.length - held.entries.length);
    if (lead === undefined || lead > 0) fullest.set(copy.offered.listing.key, copy);
  }
  return [...fullest.values()].sort(
    (one, other) => Number(isMatchOdds(other.offered)) - Number(isMatchOdds(one.offered)),
  );
}
