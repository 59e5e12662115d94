import { type Db, rowsOf } from '@pavilion/database';
import { sql } from 'kysely';
import type { MarketRow } from '../markets/market-row';
import { LiveOrders } from './live-orders';
import { HOUSE, type Order, ORDER_COLUMNS } from './order';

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
      const wanted = cached
        ? sql`(changed_seq > ${live.seq} or (player_id = ${HOUSE} and state = 'resting'))`
        : sql`(state = 'pending' or state = 'resting')`;
      const query = sql<Order>`select ${ORDER_COLUMNS} from orders where market_id = ${market.id} and ${wanted} order by priority, orders.id`;
      live.catchUp(await rowsOf(db, query), market.seq);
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
