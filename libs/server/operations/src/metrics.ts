import { once } from 'node:events';
import { createServer } from 'node:http';
import { UsageError } from '@pavilion/runtime';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { OperationsSettings } from './settings';

const SECONDS_BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

/** By metric name: its help text, and how to read it. */
export type Readings = Record<string, readonly [help: string, read: () => number]>;

export interface Metrics {
  close(): void;
}

/** Prometheus metrics on a port of their own, so that the public port can never serve them. Null without METRICS_PORT. */
export async function serveMetrics(
  app: FastifyInstance,
  { METRICS_PORT: port, METRICS_HOST: host }: OperationsSettings,
  readings: Readings,
): Promise<Metrics | null> {
  if (port === undefined) return null;
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  for (const [name, [help, read]] of Object.entries(readings)) {
    const collect = (): void => gauge.set(read());
    const gauge = new Gauge({ name: `pavilion_${name}`, help, registers, collect });
  }

  const durations = new Histogram({
    name: 'pavilion_request_seconds',
    help: 'Time taken to answer an API request',
    labelNames: ['method', 'route', 'status'],
    buckets: SECONDS_BUCKETS,
    registers,
  });
  app.addHook('onResponse', (request, reply, done) => {
    // The route's pattern, never the address: a label must have few values.
    const route = request.routeOptions.url;
    const labels = { method: request.method, route, status: reply.statusCode };
    if (route?.startsWith('/api/')) durations.observe(labels, reply.elapsedTime / 1000);
    done();
  });

  const server = createServer((request, response) => {
    if (request.url !== '/metrics') return void response.writeHead(404).end();
    register.metrics().then(
      (text) => response.writeHead(200, { 'content-type': register.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  });
  await once(server.listen(port, host), 'listening').catch((error: Error) => {
    throw new UsageError(`Cannot serve metrics on METRICS_PORT ${port}: ${error.message}`);
  });
  return { close: () => void server.close().closeAllConnections() };
}
