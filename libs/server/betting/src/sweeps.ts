import { sql } from 'kysely';
import type { BettingContext } from './context';
import { IS_WAITING } from './exchange/cash-out-store';
import type { Exchange } from './exchange/exchange';
import { inState } from './exchange/order';
import { HEARTBEAT_TOLERANCE_MS } from './markets/market-row';
import { IS_FED, IS_UNDECIDED, IS_UNPAID, readMarkets } from './markets/market-store';
import { expireMatches, pruneMatches } from './markets/prune';
import { payOutOrLeave } from './settlement/pay-out';
import { eb, tablesOf } from './tables';

const ORDER_SWEEP_MS = 1000;
const SETTLEMENT_SWEEP_MS = 5000;
const PRUNE_SWEEP_MS = 10 * 60_000;

/** Picks up timed work from the rows, so that none is lost with the node that began it. Every node may run these. */
export async function startSweeps(context: BettingContext, exchange: Exchange): Promise<void> {
  const { database, clock, jobs, log } = context.platform;
  const tables = tablesOf(database.db);

  async function sweepOrders(): Promise<void> {
    const isDue = eb('due_at', '<=', clock.date());
    const delayed = tables
      .selectFrom('orders')
      .select('market_id')
      .where(isDue.and(inState('pending')))
      .union(tables.selectFrom('cash_outs').select('market_id').where(isDue.and(IS_WAITING)));
    const isSilent = eb('heartbeat_at', '<', new Date(clock.now() - HEARTBEAT_TOLERANCE_MS));
    const [due, silent] = await Promise.all([
      delayed.execute(),
      readMarkets(database.db, eb('finished_at', 'is', null), isSilent, IS_UNDECIDED, IS_FED),
    ]);
    await Promise.all([
      ...due.map((row) => exchange.submit({ kind: 'release', marketId: row.market_id })),
      ...silent.map(({ id }) => exchange.submit({ kind: 'silence', marketId: id })),
    ]);
  }

  async function finishSettlements(): Promise<void> {
    for (const { id } of await readMarkets(database.db, IS_UNPAID)) {
      // One market that cannot be paid must not hold up the others, or the server's start.
      await payOutOrLeave(context, id).catch((error: unknown) =>
        log.error({ err: error, marketId: id }, 'a market could not be paid'),
      );
    }
  }

  /** The upgrade that gave guests a book of their own moved their orders, and left the prices to be worked out here. */
  async function priceNewBooks(): Promise<void> {
    const unpriced = IS_UNDECIDED.and('kind', '<>', 'fancy').and(
      sql<boolean>`prices @? '$.* ? (@.runners.size() == 0)'`,
    );
    await Promise.all(
      (await readMarkets(database.db, unpriced)).map(({ id, gameId }) =>
        exchange.submit({ kind: 'steer', gameId, lease: null, markets: [{ marketId: id }] }),
      ),
    );
  }

  async function prune(): Promise<void> {
    while (await pruneMatches(context.platform));
    while (await expireMatches(context.platform));
  }

  await finishSettlements();
  await priceNewBooks();
  await sweepOrders();
  // One page of it now, for a server that never stays up until the first sweep.
  await pruneMatches(context.platform);
  await expireMatches(context.platform);
  jobs.every('release delayed orders', ORDER_SWEEP_MS, sweepOrders);
  jobs.every('finish settlements', SETTLEMENT_SWEEP_MS, finishSettlements);
  jobs.every('prune finished matches', PRUNE_SWEEP_MS, prune);
}
