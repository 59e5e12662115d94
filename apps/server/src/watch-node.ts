import { type Cluster, limitRequests, type Metrics, serveMetrics } from '@pavilion/operations';
import type { SocketHub } from '@pavilion/push';
import type { Clock } from '@pavilion/scheduling';
import type { FastifyInstance } from 'fastify';
import type { Settings } from './settings';

export interface NodeParts {
  readonly settings: Settings;
  readonly clock: Clock;
  readonly sockets: SocketHub;
  readonly cluster: Cluster | null;
  isReady(): boolean;
}

/** Puts this node's own limits before the API, and serves its metrics. */
export function watchNode(
  app: FastifyInstance,
  { settings, clock, sockets, cluster, isReady }: NodeParts,
): Promise<Metrics | null> {
  const load = limitRequests(app, clock, settings);
  return serveMetrics(app, settings, {
    ready: ['1 while this node takes bets', () => Number(isReady())],
    open_requests: ['API requests that have begun and not been answered', () => load.open()],
    sockets: ['Open sockets', () => sockets.connections()],
    ...(cluster && { redis_connected: ['1 while Redis answers', () => Number(cluster.isConnected())] }),
  });
}
