import type { Transaction } from '@pavilion/database';
import { patiently } from '@pavilion/ledger';
import type { MatchBoard, MatchUpdate } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { type Lease, LeaseLostError } from '@pavilion/scheduling';
import type { BettingContext } from '../context';
import type { MarketSteer, SteerCommand } from '../exchange/commands';
import type { Exchange } from '../exchange/exchange';
import { addMarkets } from '../markets/add-markets';
import { isStaffAdded, type MarketRow } from '../markets/market-row';
import { idsOf, IS_UNDECIDED, readMarkets, undecidedOf, withIds } from '../markets/market-store';
import { IS_IN_PLAY } from '../markets/match-queries';
import { hearOfMatches, insertMatch, lockMatches } from '../markets/match-writes';
import { addToLogs } from '../results/match-log';
import { closeMarkets } from '../settlement/close-markets';
import { payOutOrLeave } from '../settlement/pay-out';
import { eb, tablesOf } from '../tables';
import { type KnownMarket, steerFrom, verdictFrom } from './feed-steer';

type Verdict = Pick<MarketSteer, 'result' | 'review'>;

export function createMatchBoard(context: BettingContext, exchange: Exchange): MatchBoard {
  const { database, leases, clock } = context.platform;
  const tables = tablesOf(database.db);

  /** Closed ones too, so that no key is listed twice. Read at every ball, so it leaves out the prices. */
  const marketsOf = (gameId: number): Promise<(KnownMarket & Pick<MarketRow, 'result'>)[]> =>
    tables
      .selectFrom('markets')
      .innerJoin('matches', 'matches.id', 'match_id')
      .select(['markets.id', 'key', 'kind', 'runners', 'source', 'in_play as inPlay', 'result'])
      .where('match_id', '=', gameId)
      .orderBy('markets.id')
      .execute();

  async function steer(command: Omit<SteerCommand, 'kind'> & { lease: Lease }): Promise<void> {
    const outcome = await exchange.submit({ kind: 'steer', ...command });
    if (outcome === 'lease_lost') throw new LeaseLostError(command.lease);
    if (outcome === 'held_up') throw new AppError('TRY_AGAIN');
  }

  /** A feed has other matches to run, so it does not wait for a lock. It sends this one again instead. */
  const write = <Result>(lease: Lease, work: (tx: Transaction) => Promise<Result>): Promise<Result> =>
    patiently(database, (tx) => leases.assertHeld(tx, lease).then(() => work(tx)), { patienceMs: 0 });

  async function payClosed(marketIds: readonly number[]): Promise<void> {
    if (marketIds.length === 0) return;
    const closed = await readMarkets(database.db, withIds(marketIds), eb.not(IS_UNDECIDED));
    for (const { id, settledAt } of closed) {
      exchange.forget(id);
      if (!settledAt) await payOutOrLeave(context, id);
    }
  }

  async function update(lease: Lease, gameId: number, given: MatchUpdate): Promise<void> {
    const { inPlay, score, log, newMarkets = [], markets: updates = [], results = [] } = given;
    let known = await marketsOf(gameId);
    if (newMarkets.some(({ key }) => !known.some((market) => market.key === key))) {
      await write(lease, (tx) => addMarkets(context, tx, gameId, newMarkets, 'feed'));
      known = await marketsOf(gameId);
    }

    const markets = known.flatMap((market): MarketSteer[] => {
      const change = updates.find(({ key }) => key === market.key);
      const result = results.find(({ key }) => key === market.key);
      if (market.result || !(change || result || (inPlay && !market.inPlay))) return [];
      return [
        {
          marketId: market.id,
          ...(change && steerFrom(context, market, change)),
          ...(result && verdictFrom(market, result)),
        },
      ];
    });
    await steer({ gameId, lease, isHeartbeat: true, inPlay, score, log, markets });
    await payClosed(
      markets.filter(({ result, removed }) => result ?? removed?.length).map(({ marketId }) => marketId),
    );
  }

  async function end(
    lease: Lease,
    gameId: number,
    verdictOf: (market: KnownMarket) => Verdict,
    { score, log }: Pick<MatchUpdate, 'score' | 'log'> = {},
  ): Promise<void> {
    const undecided = await readMarkets(database.db, undecidedOf([gameId]));
    const unclear = undecided
      .map((market) => ({ marketId: market.id, review: verdictOf(market).review }))
      .filter(({ review }) => review !== undefined);
    if (unclear.length > 0) await steer({ gameId, lease, markets: unclear });

    const resultOf = (market: MarketRow): MarketRow['result'] =>
      verdictOf(market).result ?? (market.review === null ? { void: true } : null);
    const closed = await write(lease, async (tx) => {
      const markets = await closeMarkets(context, tx, gameId, resultOf, { score });
      await addToLogs(tx.db, [{ gameId, log }]);
      return markets;
    });
    await payClosed(idsOf(closed));
  }

  return {
    update,

    list: (lease, listing) => write(lease, (tx) => insertMatch(context, tx, listing)),

    // A match that is locked misses it, which it can afford twice running, and holds up no other.
    heartbeat: (lease, gameIds) =>
      write(lease, async ({ db }) =>
        hearOfMatches(db, await lockMatches(db, gameIds, { skipsLocked: true }), clock.date()),
      ),

    finish(lease, gameId, results, score, log) {
      function verdictOf(market: KnownMarket): Verdict {
        const result = results.find(({ key }) => key === market.key);
        if (result) return verdictFrom(market, result);
        return isStaffAdded(market)
          ? { review: 'Staff added this market, so the feed has no result for it.' }
          : {};
      }
      return end(lease, gameId, verdictOf, { score, log });
    },

    leaveToStaff: (lease, gameId, reason) => end(lease, gameId, () => ({ review: reason })),

    unfinished: () =>
      tables
        .selectFrom('matches')
        .select(['id as gameId', eb.ref('feed_key').$notNull().as('key'), IS_IN_PLAY.as('inPlay')])
        .where(eb('finished_at', 'is', null).and('feed_key', 'is not', null))
        .orderBy('id')
        .execute(),
  };
}
