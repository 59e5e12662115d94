import { depthChannel } from '@pavilion/contract/betting';
import { type MarketDelta, MAX_SUBSCRIBED_MATCHES } from '@pavilion/contract/matches';
import { subscriptionSchema } from '@pavilion/contract/matches/schemas';
import type { Platform } from '@pavilion/ports';
import { audienceRoom, type Visitor, type Visitors } from '@pavilion/push';
import { AppError } from '@pavilion/runtime';
import type { Namespace } from 'socket.io';
import { createDepthReader } from '../markets/depth';
import { findExchangeMarket, matchesById } from '../markets/match-queries';
import { bookPoolOf } from '../markets/pools';
import { fullAudience, matchAudience } from './audiences';
import { conflateDeltas } from './conflate-deltas';
import { gatherDeltas } from './gather-deltas';

const DEPTH_EVERY_MS = 500;

/** Each node paces for its own sockets: a market's deltas may come from all nodes, and one that held its own back would leave gaps. */
export const paceDeltas = (namespace: Namespace): ((room: string, delta: MarketDelta) => void) =>
  conflateDeltas(gatherDeltas(namespace));

function serveSubscriptions({ database, clock }: Platform, visitor: Visitor): void {
  const { socket, brand, session, answer } = visitor;
  const pool = bookPoolOf(brand, session);
  const subscribed = new Set<number>();
  const matchRoom = (gameId: number): string => audienceRoom(matchAudience(pool, gameId));
  const fullRoom = (gameId: number): string => audienceRoom(fullAudience(pool, gameId));
  void socket.join(audienceRoom({ pool }));

  answer('subscribe', subscriptionSchema, async ({ gameIds, view = 'full' }) => {
    if (!visitor.brand.features.includes('sports-exchange')) throw new AppError('FEATURE_DISABLED');
    if (new Set([...subscribed, ...gameIds]).size > MAX_SUBSCRIBED_MATCHES)
      throw new AppError('INVALID_REQUEST', { cause: `at most ${MAX_SUBSCRIBED_MATCHES} matches at once` });
    for (const gameId of gameIds) subscribed.add(gameId);
    // Joining first leaves no gap between the snapshot and the deltas.
    await socket.join(gameIds.map(matchRoom));
    if (view === 'full') await socket.join(gameIds.map(fullRoom));
    else for (const gameId of gameIds) void socket.leave(fullRoom(gameId));
    return matchesById(database.db, pool, clock.now(), gameIds, view);
  });

  answer('unsubscribe', subscriptionSchema, async ({ gameIds }) => {
    for (const gameId of gameIds) {
      subscribed.delete(gameId);
      void socket.leave(matchRoom(gameId));
      void socket.leave(fullRoom(gameId));
    }
    return null;
  });
}

/** The exchange on the prices namespace: matches with their deltas, and each market's whole ladder. */
export function serveExchange(platform: Platform, visitors: Visitors): void {
  const { db } = platform.database;
  const depthOf = createDepthReader(db);
  visitors.sendThrough('market_delta', paceDeltas(visitors.namespace));
  visitors.onConnection((visitor) => serveSubscriptions(platform, visitor));
  visitors.serveState((channel, { brand, session }) => {
    const marketId = Number(/:(\d{1,9})$/.exec(channel)?.[1]);
    if (!marketId || channel !== depthChannel(marketId)) return;
    const pool = bookPoolOf(brand, session);
    const read = async (): Promise<object> => depthOf(await findExchangeMarket(db, pool, marketId), pool);
    return { pool, everyMs: DEPTH_EVERY_MS, read };
  });
}
