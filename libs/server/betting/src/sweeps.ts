import { rowsOf } from '@pavilion/database';
import { sql } from 'kysely';
import type { BettingContext } from './context';
import type { Exchange } from './exchange/exchange';
import { HEARTBEAT_TOLERANCE_MS } from './markets/market-row';
import { readMarkets } from './markets/market-store';
import { pruneMatches } from './markets/prune';
import { payOutOrLeave } from './settlement/pay-out';

const ORDER_SWEEP_MS = 1000;
const SETTLEMENT_SWEEP_MS = 5000;
const PRUNE_SWEEP_MS = 10 * 60_000;

/** Picks up timed work from the rows, so that none is lost with the node that began it. Every node may run these. */
export async function startSweeps(context: BettingContext, exchange: Exchange): Promise<void> {
  const { database, clock, jobs, log } = context.platform;

  async function sweepOrders(): Promise<void> {
    const due = await rowsOf(
      database.db,
      sql<{ kind: 'release' | 'silence'; marketId: number }>`
        select 'release' as kind, market_id as "marketId" from orders where state = 'pending' and due_at <= ${clock.date()}
        union
        select 'release', market_id from cash_outs where status = 'pending' and due_at <= ${clock.date()}
        union
        select 'silence', markets.id from matches join markets on match_id = matches.id
        where finished_at is null and heartbeat_at < ${new Date(clock.now() - HEARTBEAT_TOLERANCE_MS)} and result is null
          and (ball_running or not feed_suspended)`,
    );
    await Promise.all(due.map((command) => exchange.submit(command)));
  }

  async function finishSettlements(): Promise<void> {
    const unpaid = sql<{
      id: number;
    }>`select id from markets where result is not null and settled_at is null`;
    for (const { id } of await rowsOf(database.db, unpaid)) {
      // One market that cannot be paid must not hold up the others, or the server's start.
      await payOutOrLeave(context, id).catch((error: unknown) =>
        log.error({ err: error, marketId: id }, 'a market could not be paid'),
      );
    }
  }

  /** The upgrade that gave guests a book of their own moved their orders, and left the prices to be worked out here. */
  async function priceNewBooks(): Promise<void> {
    const unpriced = sql`result is null and kind <> 'fancy' and prices @? '$.* ? (@.runners.size() == 0)'`;
    await Promise.all(
      (await readMarkets(database.db, unpriced)).map(({ id, gameId }) =>
        exchange.submit({ kind: 'steer', gameId, lease: null, markets: [{ marketId: id }] }),
      ),
    );
  }

  async function prune(): Promise<void> {
    while (await pruneMatches(context.platform));
  }

  await finishSettlements();
  await priceNewBooks();
  await sweepOrders();
  // One page of it now, for a server that never stays up until the first sweep.
  await pruneMatches(context.platform);
  jobs.every('release delayed orders', ORDER_SWEEP_MS, sweepOrders);
  jobs.every('finish settlements', SETTLEMENT_SWEEP_MS, finishSettlements);
  jobs.every('prune finished matches', PRUNE_SWEEP_MS, prune);
}
