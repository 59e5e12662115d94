import type { Db } from '@pavilion/database';
import type { MarketRow } from '../markets/market-row';
import { eb, tablesOf } from '../tables';
import { LiveOrders } from './live-orders';
import { HOUSE, inState, IS_LIVE, toOrder } from './order';

const MAX_CACHED_MARKETS = 1000;

/** This node's copy of the books. The database is the truth, so any part can be dropped at any time. */
export class BookCache {
  private readonly markets = new Map<number, LiveOrders>();

  /** Call with the market's row locked. */
  async current(db: Db, market: MarketRow): Promise<LiveOrders> {
    const cached = this.markets.get(market.id);
    this.drop(market.id);
    if (market.result) return new LiveOrders();

    const live = cached ?? new LiveOrders();
    if (live.seq !== market.seq) {
      const isHouseResting = eb('player_id', '=', eb.lit(HOUSE)).and(inState('resting'));
      const rows = await tablesOf(db)
        .selectFrom('orders')
        .selectAll()
        .where('market_id', '=', market.id)
        .where(cached ? eb('changed_seq', '>', live.seq).or(isHouseResting) : IS_LIVE)
        .orderBy('priority')
        .orderBy('id')
        .execute();
      live.catchUp(rows.map(toOrder), market.seq);
    }

    this.markets.set(market.id, live);
    const [leastRecent] = this.markets.keys();
    if (this.markets.size > MAX_CACHED_MARKETS && leastRecent !== undefined) this.drop(leastRecent);
    return live;
  }

  drop(marketId: number): void {
    this.markets.delete(marketId);
  }
}
