import type { BrandDefinition } from '@pavilion/contract';
import type { Match, MatchView } from '@pavilion/contract/matches';
import { MAX_SUBSCRIBED_MATCHES, type Subscription } from '@pavilion/contract/socket';
import { subscriptionSchema } from '@pavilion/contract/socket/schemas';
import {
  type BrandResolver,
  type PlayerSession,
  refusalForIssues,
  toAppError,
  tokenFrom,
} from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import type { Namespace } from 'socket.io';
import type { SocketHost } from './answer';
import { answer } from './answer';
import { serveChannels } from './channels';
import { bookPoolOf, type Pool } from './push';
import { audienceRoom } from './rooms';

export interface PriceSocketSources {
  brands: BrandResolver;
  authenticate(token: string, brandId: string): Promise<PlayerSession | null>;
  snapshots(pool: Pool, gameIds: readonly number[], view?: MatchView): Promise<Match[]>;
}

interface Viewer {
  readonly brand: BrandDefinition;
  readonly pool: Pool;
}

function subscriptionOf(payload: unknown): Subscription {
  const parsed = subscriptionSchema.safeParse(payload);
  if (!parsed.success) throw refusalForIssues(parsed.error.issues);
  return parsed.data;
}

export function servePrices(namespace: Namespace, platform: SocketHost, sources: PriceSocketSources): void {
  namespace.use((socket, next) => {
    const brand = sources.brands.forRequest(socket.handshake.headers);
    if (!brand) return next(new AppError('UNKNOWN_BRAND'));
    // No token is needed. A guest's shows the guests' books, and any other what a visitor sees.
    const token = tokenFrom(socket.handshake.auth['token']);
    void Promise.resolve(token ? sources.authenticate(token, brand.id) : null).then(
      (session) => {
        socket.data = { brand, pool: bookPoolOf(brand, session) } satisfies Viewer;
        next();
      },
      (error: unknown) => next(new Error(toAppError(error, platform.log).message)),
    );
  });

  namespace.on('connection', (socket) => {
    const { brand, pool } = socket.data as Viewer;
    const subscribed = new Set<number>();
    // Where the markets that lists leave out are pushed.
    const fullRoom = (gameId: number): string => audienceRoom({ channel: `match:${gameId}`, pool });
    void socket.join([audienceRoom({ brandId: brand.id }), audienceRoom({ pool })]);
    serveChannels(platform, socket, brand);

    answer(platform, socket, 'subscribe', async (payload) => {
      const { gameIds, view = 'full' } = subscriptionOf(payload);
      if (!brand.features.includes('sports-exchange')) throw new AppError('FEATURE_DISABLED');
      if (new Set([...subscribed, ...gameIds]).size > MAX_SUBSCRIBED_MATCHES) {
        throw new AppError('INVALID_REQUEST', { cause: `at most ${MAX_SUBSCRIBED_MATCHES} matches at once` });
      }
      for (const gameId of gameIds) subscribed.add(gameId);
      // Joining first leaves no gap between the snapshot and the deltas.
      await socket.join(gameIds.map((gameId) => audienceRoom({ pool, gameId })));
      if (view === 'full') await socket.join(gameIds.map(fullRoom));
      else for (const gameId of gameIds) void socket.leave(fullRoom(gameId));
      return sources.snapshots(pool, gameIds, view);
    });

    answer(platform, socket, 'unsubscribe', async (payload) => {
      for (const gameId of subscriptionOf(payload).gameIds) {
        subscribed.delete(gameId);
        void socket.leave(audienceRoom({ pool, gameId }));
        void socket.leave(fullRoom(gameId));
      }
      return null;
    });
  });
}
