import type { InspectedMarket } from '../recordings/inspection';
import { parseWith } from '../recordings/parse-with';
import { RecordingError } from '../recordings/errors';
import {
  dayOf,
  describeSkipped,
  type RecordedMatch,
  type Recording,
  type RecordingContent,
} from '../recordings/recording';
import { eventReplay } from './event-replay';
import { MarketCache, runnerKey, type StreamMarket } from './market-cache';
import { fullestOfEach, type MarketHistory, noteState, openHistory, type Span } from './market-history';
import { type Message, messageSchema } from './messages';
import { isMatchOdds, kindOf } from './offered-market';

const isMessage = (json: unknown): boolean => typeof json === 'object' && json !== null && 'op' in json;

/** One message, or a list of them, as a JSON document. */
export const isBetfair = (json: unknown): boolean => isMessage(Array.isArray(json) ? json[0] : json);

/** A message on each line, as the stream sends them. */
export const isBetfairLines = (text: string): boolean => /^\{[^\r\n]*"op"\s*:[^\r\n]*\}\s*[\r\n]/.test(text);

function inspectMarket({ id, definition, books }: StreamMarket, history?: MarketHistory): InspectedMarket {
  const last = history?.entries.at(-1)?.reading;
  const runners =
    definition?.runners ??
    [...books.values()].map((book) => ({ id: book.id, hc: book.handicap, status: null }));
  return {
    id,
    status: definition?.status ?? null,
    inPlay: definition ? (definition.inPlay ?? false) : null,
    ...(last && 'unclear' in last && { waitsForStaff: last.unclear }),
    runners: runners.map((runner) => {
      const book = books.get(runnerKey(runner));
      const [bestBack = null, bestLay = null] = [book?.offers('back')[0], book?.offers('lay')[0]];
      return { id: runner.id, handicap: runner.hc ?? 0, status: runner.status, bestBack, bestLay };
    }),
  };
}

function matchOf(history: MarketHistory): RecordedMatch {
  const { eventId, eventName, sport, marketTime } = history;
  const marketsIn = (all: readonly Recording[]): MarketHistory[] =>
    fullestOfEach(
      all.flatMap(({ marketHistories = [] }) => marketHistories.filter((each) => each.eventId === eventId)),
    );
  return {
    id: `betfair:${eventId}`,
    name: eventName,
    details: [marketTime ? dayOf(marketTime) : null, sport, eventId],
    inspect: (all) => ({ markets: marketsIn(all).flatMap(({ final }) => final ?? []) }),
    replay: ({ all, speed }) => eventReplay(marketsIn(all), speed),
  };
}

function readMessages(messages: Iterable<Message>): RecordingContent {
  const cache = new MarketCache();
  const histories = new Map<StreamMarket, MarketHistory>();
  const span: Span = { firstAt: 0, lastAt: 0 };

  for (const message of messages) {
    if (message.op !== 'mcm') continue;
    const wasLate = cache.isLate;
    span.lastAt = Math.max(span.lastAt, message.pt ?? 0);
    span.firstAt ||= span.lastAt;
    const changed = cache.apply(message) ?? [];
    for (const market of wasLate === cache.isLate ? changed : new Set([...histories.keys(), ...changed])) {
      const history = histories.get(market) ?? openHistory(market, span);
      if (!history) continue;
      histories.set(market, history);
      noteState(history, market, !cache.isLate);
    }
  }

  const markets = [...cache.markets.values()];
  for (const [market, history] of histories) history.final = inspectMarket(market, history);
  const marketHistories = [...histories.values()];
  // A match takes its name from its match odds.
  const leading = new Map<string, MarketHistory>();
  for (const history of marketHistories)
    if (!leading.has(history.eventId) || isMatchOdds(history.offered)) leading.set(history.eventId, history);
  return {
    inspection: { markets: markets.map((market) => histories.get(market)?.final ?? inspectMarket(market)) },
    // A market that was offered stays so, whatever its last definition has become.
    skipped: describeSkipped(markets.filter((market) => !histories.has(market)).map(kindOf)),
    matches: [...leading.values()].map(matchOf),
    marketHistories,
  };
}

export function readBetfair(json: unknown): RecordingContent {
  const list: unknown[] = Array.isArray(json) ? json : [json];
  return readMessages(list.map((each, index) => parseWith(messageSchema, each, `in message ${index + 1}, `)));
}

function* messagesIn(text: string): Generator<Message> {
  const lines = text.split(/\r*\n|\r/);
  for (const [index, line] of lines.entries()) {
    // Files that were joined may each have begun with a byte order mark, which trimming drops.
    if (line.trim() === '') continue;
    let json: unknown;
    try {
      json = JSON.parse(line.trim());
    } catch {
      const hint = index === lines.length - 1 ? '; the file may have been cut short' : '';
      throw new RecordingError(`its JSON is broken on line ${index + 1}${hint}`);
    }
    yield parseWith(messageSchema, json, `on line ${index + 1}, `);
  }
}

export const readBetfairLines = (text: string): RecordingContent => readMessages(messagesIn(text));
