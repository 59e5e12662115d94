import { MINOR_PER_UNIT } from '@pavilion/money';
import { MarketBook } from '@pavilion/order-book';
import {
  type LimitOrderOptions,
  OrderBook as TheirBook,
  SelfTradePreventionMode,
  Side,
} from 'nodejs-order-book';
import type { Step, Stream } from './stream';

const HOUSE = 0;
const SELECTION = { runnerIndex: 0, rivals: [1] };

export interface Played {
  readonly perSecond: number;
  /** Each fill as the resting order, the price and the whole units. */
  readonly fills: string[];
}

/** Both books report into one of these, so that neither pays for keeping what the other drops. */
class FillLog {
  private readonly values: (number | string | bigint)[] = [];

  add(restingId: number | string, price: number, stake: number | bigint): void {
    this.values.push(restingId, price, stake);
  }

  lines(): string[] {
    return Array.from({ length: this.values.length / 3 }, (_, index) => {
      const [id, price, stake] = this.values.slice(index * 3, index * 3 + 3);
      return `${id} ${price} ${typeof stake === 'bigint' ? Number(stake) / Number(MINOR_PER_UNIT) : stake}`;
    });
  }
}

function timed(log: FillLog, steps: number, play: () => void): Played {
  const startedAt = performance.now();
  play();
  return { perSecond: (steps * 1000) / (performance.now() - startedAt), fills: log.lines() };
}

function playOurs(market: MarketBook, steps: readonly Step[], log: FillLog): void {
  for (const step of steps) {
    if (typeof step === 'number') {
      if (!market.runner(SELECTION.runnerIndex).cancel(step))
        throw new Error(`Order ${step} was not resting`);
      continue;
    }
    for (const { restingId, price, stake } of market.submit(SELECTION, step).fills)
      log.add(restingId, price, stake);
  }
}

/** As the exchange calls it: through the market, which first looks for a cross-match on the other runner. */
export function ourBook({ opening, steps }: Stream): () => Played {
  return () => {
    const [market, log] = [new MarketBook(HOUSE), new FillLog()];
    playOurs(market, opening, log);
    return timed(log, steps.length, () => playOurs(market, steps, log));
  };
}

type TheirStep = LimitOrderOptions | string;

/** A backer wants a high price, as a seller does. Both books cancel an owner's own order that is in the way. */
const translated = (step: Step): TheirStep =>
  typeof step === 'number'
    ? String(step)
    : {
        id: String(step.id),
        accountId: String(step.ownerId),
        stpMode: SelfTradePreventionMode.EXPIRE_MAKER,
        side: step.side === 'back' ? Side.SELL : Side.BUY,
        price: step.price,
        size: Number(step.stake / MINOR_PER_UNIT),
      };

function playTheirs(book: TheirBook, steps: readonly TheirStep[], log: FillLog): void {
  for (const step of steps) {
    if (typeof step === 'string') {
      if (!book.cancel(step)) throw new Error(`Order ${step} was not resting in the baseline`);
      continue;
    }
    const { done, partial, partialQuantityProcessed, err } = book.limit(step);
    if (err) throw new Error(`The baseline refused an order: ${err.message}`);
    // It lists the new order among those that the order met.
    for (const met of done) if (met.id !== step.id && 'price' in met) log.add(met.id, met.price, met.size);
    if (partial && partial.id !== step.id) log.add(partial.id, partial.price, partialQuantityProcessed);
  }
}

export function theirBook(stream: Stream): () => Played {
  const [opening, steps] = [stream.opening.map(translated), stream.steps.map(translated)];
  return () => {
    const [book, log] = [new TheirBook(), new FillLog()];
    playTheirs(book, opening, log);
    return timed(log, steps.length, () => playTheirs(book, steps, log));
  };
}
