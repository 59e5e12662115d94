import { add } from '@pavilion/money';
import type { BettingContext } from '../context';
import type { MarketRow } from '../markets/market-row';
import type { News } from './news';
import { newsNotice } from './news-notice';

const GATHER_MS = 250;

/** The least time before more of the same is told. It doubles for as long as more keeps coming. */
const FIRST_GAP_MS: Record<News['kind'], number> = {
  matched: 60_000,
  lapsed: 5000,
  own_order: 5000,
  cashed_out: 0,
  not_cashed_out: 0,
};
const LONGEST_GAP_MS = 600_000;

/** One kind of news for one player in one market. */
interface Story {
  readonly market: MarketRow;
  untold: News | null;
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
  hear(market: MarketRow, news: News): void {
    const key = `${news.playerId} ${market.id} ${news.kind} ${news.reason}`;
    const story = this.stories.get(key);
    const gapMs = FIRST_GAP_MS[news.kind];
    // A cash out's amount is a result, which the next one replaces.
    if (story?.untold)
      story.untold = gapMs > 0 ? { ...news, amount: add(story.untold.amount, news.amount) } : news;
    else if (story && story.notBefore > this.context.platform.clock.now()) story.untold = news;
    else this.stories.set(key, { market, untold: news, notBefore: 0, gapMs });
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
    const due: [MarketRow, News][] = [];
    for (const [key, story] of this.stories) {
      if (story.notBefore > now) continue;
      if (!story.untold) {
        this.stories.delete(key);
        continue;
      }
      due.push([story.market, story.untold]);
      story.untold = null;
      story.notBefore = now + story.gapMs;
      story.gapMs = Math.min(story.gapMs * 2, LONGEST_GAP_MS);
    }
    if (due.length === 0) return;
    const notices = due.map(([market, news]) => newsNotice(market, news));
    try {
      await platform.database.transaction((tx) => notifier.notify(tx, notices));
    } catch (error) {
      for (const [market, news] of due) this.hear(market, news);
      throw error;
    }
  }
}
