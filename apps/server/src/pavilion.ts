import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { migrate } from '@pavilion/database';
import { createFeeds, type FeedOptions } from '@pavilion/feeds';
import { type Cluster, joinCluster, limitRequests, type Metrics, serveMetrics } from '@pavilion/operations';
import type { Platform } from '@pavilion/ports';
import { createSocketHub } from '@pavilion/push';
import { FIRST_ADMIN } from '@pavilion/staff';
import { listenError } from './listen-error';
import { migrations } from './migrations';
import { createPlatform } from './platform';
import { secureStart } from './secrets/secure-start';
import { type ServiceOptions, type Services, wireServices } from './services';
import { builtFileReader } from './sites/read-built-file';
import type { Site } from './sites/read-sites';
import { createStudioPages } from './sites/studio-pages';
import { createWebServer } from './web-server';

/** Requests still open after this long at shutdown are cut off. */
const SHUTDOWN_GRACE_MS = 5000;

interface PavilionOptions extends ServiceOptions, Pick<Platform, 'database' | 'clock' | 'random' | 'log'> {
  readonly sites: readonly Site[];
  /** Null runs no feed, which leaves only the matches that staff create. */
  readonly feeds: Omit<FeedOptions, 'platform' | 'board' | 'brands' | 'settings'> | null;
}

export interface Pavilion {
  readonly port: number;
  readonly httpServer: Server;
  readonly platform: Platform;
  readonly services: Services;
  /** Set only by the start that made the account. */
  readonly newAdminPassword: string | null;
  /** Finishes the work in hand. The database is left open, for whoever opened it to close. */
  stop(): Promise<void>;
}

async function startNode(options: PavilionOptions, cluster: Cluster | null): Promise<Pavilion> {
  const { settings, sites, database, clock, random, log } = options;
  await migrate(database, migrations);
  const sockets = createSocketHub(cluster?.relay);
  const platform: Platform = {
    ...createPlatform({ database, clock, random, log, push: sockets.push }),
    ...(cluster && { rateLimiter: cluster.rateLimiter }),
  };
  const studioPages = createStudioPages(sites, () => services.brands, log);
  const services: Services = await wireServices(platform, {
    checkRenders: studioPages.checkRenders,
    readBuiltFile: builtFileReader(sites),
    ...options,
  });
  await secureStart(platform, services, settings);
  const feeds =
    options.feeds &&
    createFeeds({
      ...options.feeds,
      platform,
      settings,
      board: services.betting.board,
      brands: services.brands.directory,
    });
  let isReady = false;
  let metrics: Metrics | null = null;
  const app = await createWebServer(platform, services, {
    settings,
    sites,
    studioPages,
    sockets,
    isReady: () => isReady,
  });

  async function stop(): Promise<void> {
    isReady = false;
    const closed = app.close();
    sockets.close();
    const cutOff = setTimeout(() => app.server.closeAllConnections(), SHUTDOWN_GRACE_MS);
    await closed.finally(() => clearTimeout(cutOff));
    await studioPages.stop();
    await feeds?.stop();
    await platform.jobs.stop();
    for (const area of services.areas.toReversed()) await area.stop?.();
    metrics?.close();
    cluster?.leave();
  }

  try {
    const load = limitRequests(app, clock, settings);
    metrics = await serveMetrics(app, settings, {
      ready: ['1 while this node takes bets', () => Number(isReady)],
      open_requests: ['API requests that have begun and not been answered', () => load.open()],
      sockets: ['Open sockets', () => sockets.connections()],
      ...(cluster && { redis_connected: ['1 while Redis answers', () => Number(cluster.isConnected())] }),
    });
    services.brands.start();
    services.identity.start();
    await app.listen({ port: settings.PORT, host: settings.HOST }).catch((error: unknown) => {
      throw listenError(error, settings);
    });
    // The folder lock means that whoever held a lease on the embedded database is dead.
    if (database.kind === 'embedded') await platform.leases.expireAll();
    for (const area of services.areas) await area.start?.();
    await feeds?.start();
    // Last, so that a start that fails cannot swallow a generated password.
    const newAdminPassword = await services.staff.accounts.add(FIRST_ADMIN, settings.ADMIN_PASSWORD);
    isReady = true;
    const { port } = app.server.address() as AddressInfo;
    return { port, httpServer: app.server, platform, services, newAdminPassword, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

export async function startPavilion(options: PavilionOptions): Promise<Pavilion> {
  const cluster = await joinCluster(options, options.settings);
  return startNode(options, cluster).catch((error: unknown) => {
    cluster?.leave();
    throw error;
  });
}
