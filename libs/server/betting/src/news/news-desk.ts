import { add } from '@pavilion/money';
import type { BettingContext } from '../context';
import type { MarketRow } from '../markets/market-row';
import type { News } from './news';
import { matchesNotice, newsNotice } from './news-notice';

const GATHER_MS = 250;

/** The least time before more of the same is told. It doubles for as long as more keeps coming. */
const FIRST_GAP_MS: Record<News['kind'], number> = {
  matched: 30_000,
  lapsed: 5000,
  own_order: 5000,
  cashed_out: 0,
  not_cashed_out: 0,
};
const LONGEST_GAP_MS = 600_000;

interface Untold {
  news: News;
  readonly market: MarketRow;
  readonly marketIds: Set<number>;
}

/** One kind of news for one player: of all markets for matches, which are frequent, and otherwise of one. */
interface Story {
  untold: Untold | null;
  notBefore: number;
  gapMs: number;
}

/**
 * Turns news into notices in a transaction of its own, so that a bet's batch writes nothing for them,
 * and adds up what comes in quick succession, so that a trader is not flooded.
 */
export class NewsDesk {
  private readonly stories = new Map<string, Story>();
  private isPlanned = false;

  constructor(private readonly context: BettingContext) {}

  /** Call after the commit. */
  hear(market: MarketRow, news: News, marketIds: Iterable<number> = [market.id]): void {
    const { playerId, kind, reason } = news;
    const key = kind === 'matched' ? String(playerId) : `${playerId} ${market.id} ${kind} ${reason}`;
    const story = this.stories.get(key);
    const gapMs = FIRST_GAP_MS[kind];
    if (story?.untold) {
      const { untold } = story;
      // A cash out's amount is a result, which the next one replaces.
      untold.news = gapMs > 0 ? { ...news, amount: add(untold.news.amount, news.amount) } : news;
      for (const id of marketIds) untold.marketIds.add(id);
      return;
    }
    const untold = { news, market, marketIds: new Set(marketIds) };
    if (story && story.notBefore > this.context.platform.clock.now()) story.untold = untold;
    else this.stories.set(key, { untold, notBefore: 0, gapMs });
    this.plan();
  }

  /** For a server that stops. */
  async tellAll(): Promise<void> {
    const { log } = this.context.platform;
    await this.tell(Infinity).catch((err: unknown) => log.error({ err }, 'notices of bets were not stored'));
  }

  private plan(): void {
    if (this.isPlanned) return;
    this.isPlanned = true;
    const { jobs, clock } = this.context.platform;
    jobs.after('tell players of their bets', GATHER_MS, () =>
      this.tell(clock.now()).finally(() => {
        this.isPlanned = false;
        if ([...this.stories.values()].some(({ untold }) => untold)) this.plan();
      }),
    );
  }

  private async tell(now: number): Promise<void> {
    const { platform, notifier } = this.context;
    const due: Untold[] = [];
    for (const [key, story] of this.stories) {
      if (story.notBefore > now) continue;
      if (!story.untold) {
        this.stories.delete(key);
        continue;
      }
      due.push(story.untold);
      story.untold = null;
      story.notBefore = now + story.gapMs;
      story.gapMs = Math.min(story.gapMs * 2, LONGEST_GAP_MS);
    }
    if (due.length === 0) return;
    const notices = due.map(({ market, news, marketIds: { size } }) =>
      size > 1 ? matchesNotice(news, size) : newsNotice(market, news),
    );
    try {
      await platform.database.transaction((tx) => notifier.notify(tx, notices));
    } catch (error) {
      for (const { market, news, marketIds } of due) this.hear(market, news, marketIds);
      throw error;
    }
  }
}
