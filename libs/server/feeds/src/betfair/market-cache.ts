import type { Definition, MarketChange, Message } from './messages';
import { RunnerBook } from './runner-book';

const LATE = 503;

export const runnerKey = ({ id, hc }: { id: number; hc?: number | null }): string => `${id}/${hc ?? 0}`;

export interface StreamMarket {
  id: string;
  definition?: Definition;
  books: Map<string, RunnerBook>;
  /** How many of its definitions were not open, so that a suspension between two looks is not missed. */
  suspensions: number;
}

const isOlder = ({ marketDefinition }: MarketChange, { definition }: StreamMarket): boolean =>
  (marketDefinition?.version ?? Infinity) < (definition?.version ?? -Infinity);

/** The markets of a stream, as its messages leave them. */
export class MarketCache {
  readonly markets = new Map<string, StreamMarket>();
  /** Betfair says that its own data is behind. */
  isLate = false;
  private segments: Message[] = [];

  /** Returns the markets that changed; or null for a segment, which waits until the rest of its message has come. */
  apply(message: Message): StreamMarket[] | null {
    const { segmentType } = message;
    if (segmentType === 'SEG_START') this.dropSegments();
    this.segments.push(message);
    if (segmentType !== 'SEG_END' && this.segments[0]?.segmentType === 'SEG_START') return null;

    const whole = this.segments.splice(0);
    this.isLate = whole.some(({ status }) => status === LATE);
    const isImage = whole[0]?.ct === 'SUB_IMAGE';
    const changed = new Set<StreamMarket>();
    for (const change of whole.flatMap(({ mc }) => mc ?? [])) {
      const known = this.markets.get(change.id);
      if (!known || !isOlder(change, known)) changed.add(this.change(change));
      // Prices that later changes will build on are still needed. An older copy of the whole market is not.
      else if (!change.img || (isImage && !changed.has(known)))
        changed.add(this.change({ ...change, marketDefinition: null }));
    }
    if (isImage) {
      // A closed market is never in an image, and its result still stands.
      for (const market of this.markets.values()) {
        if (!changed.has(market) && market.definition?.status !== 'CLOSED') this.markets.delete(market.id);
      }
    }
    return [...changed];
  }

  dropSegments(): void {
    this.segments = [];
  }

  private change({ id, img, marketDefinition, rc }: MarketChange): StreamMarket {
    const market = this.markets.get(id) ?? { id, books: new Map<string, RunnerBook>(), suspensions: 0 };
    this.markets.set(id, market);
    if (img) market.books.clear();
    if (marketDefinition) market.definition = marketDefinition;
    if (marketDefinition && marketDefinition.status !== 'OPEN') market.suspensions++;
    for (const change of rc ?? []) {
      const book = market.books.get(runnerKey(change)) ?? new RunnerBook(change.id, change.hc ?? 0);
      market.books.set(runnerKey(change), book);
      book.apply(change);
    }
    return market;
  }
}
