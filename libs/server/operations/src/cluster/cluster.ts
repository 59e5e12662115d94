import { createSharedRateLimiter, type RateLimiter } from '@pavilion/http';
import type { Platform } from '@pavilion/ports';
import type { SocketRelay } from '@pavilion/push';
import { UsageError } from '@pavilion/runtime';
import { createAdapter } from '@socket.io/redis-streams-adapter';
import { Redis } from 'ioredis';
import type { OperationsSettings } from '../settings';

const COMMAND_TIMEOUT_MS = 1000;
const MAX_RECONNECT_DELAY_MS = 1000;

/** What nodes share besides the database. None of it is needed for the books to be right. */
export interface Cluster {
  readonly relay: SocketRelay;
  readonly rateLimiter: RateLimiter;
  isConnected(): boolean;
  leave(): void;
}

const retryStrategy = (tries: number): number => Math.min(tries * 100, MAX_RECONNECT_DELAY_MS);

/** Null without REDIS_URL. */
export async function joinCluster(
  { database, clock, log }: Pick<Platform, 'database' | 'clock' | 'log'>,
  { REDIS_URL: url, REDIS_PREFIX: prefix }: OperationsSettings,
): Promise<Cluster | null> {
  if (!url) return null;
  if (database.kind === 'embedded')
    throw new UsageError('REDIS_URL needs DATABASE_URL: the embedded database serves one node only.');

  // It fails at once while Redis is away, so that no request waits for it and nothing piles up.
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: COMMAND_TIMEOUT_MS,
    retryStrategy,
  });
  let lastError: Error | undefined;
  redis.on('error', (error: Error) => (lastError = error));
  try {
    await redis.connect();
  } catch (error) {
    redis.disconnect();
    throw new UsageError(`Cannot use the server in REDIS_URL: ${(lastError ?? (error as Error)).message}`);
  }

  const publish = redis.publish.bind(redis);
  // The adapter does not wait for this, so a push while Redis is away would be an unhandled rejection.
  redis.publish = (channel, message) => publish(channel, message).catch(() => 0);

  const restoredListeners: (() => void)[] = [];
  // Pushes are lost while either the publisher or the subscriber is away.
  const carriers = new Set([redis]);
  function tellRestored(): void {
    if ([...carriers].every(({ status }) => status === 'ready')) restoredListeners.forEach((tell) => tell());
  }
  redis.on('ready', tellRestored);

  // The adapter reads through copies of its client. These must wait for Redis, or their loop would spin.
  const readers: Redis[] = [];
  redis.options.lazyConnect = false;
  redis.duplicate = () => {
    const reader = new Redis(url, { maxRetriesPerRequest: null, retryStrategy });
    const subscribe = reader.subscribe.bind(reader) as (...args: unknown[]) => Promise<unknown>;
    reader.subscribe = (...args: unknown[]) => {
      if (!carriers.has(reader)) carriers.add(reader.once('close', () => reader.on('ready', tellRestored)));
      // The adapter does not wait for this, so leaving at once would be an unhandled rejection.
      return subscribe(...args).catch(() => undefined);
    };
    readers.push(reader);
    return reader;
  };

  const isConnected = (): boolean => redis.status === 'ready';
  let wasConnected = true;
  redis.on('reconnecting', () => {
    if (wasConnected) log.warn('Redis is away: pushes and rate limits stay within this node');
    wasConnected = false;
  });
  redis.on('ready', () => {
    wasConnected = true;
    log.info('Redis is back');
  });

  return {
    relay: {
      adapter: createAdapter(redis, {
        streamName: `${prefix}:pushes`,
        channelPrefix: prefix,
        onlyPlaintext: true,
      }),
      onRestored: (listener) => void restoredListeners.push(listener),
    },
    rateLimiter: createSharedRateLimiter(redis, prefix, clock),
    isConnected,
    leave() {
      // The adapter reads again after any failure until it is closed, which a start that failed has not done.
      for (const reader of readers) reader.xread = () => new Promise<never>(() => undefined);
      for (const client of [redis, ...readers]) client.disconnect();
    },
  };
}
