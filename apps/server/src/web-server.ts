import { serveExchange } from '@pavilion/betting';
import { coreRoutes } from '@pavilion/contract/schemas';
import { createApi, createBrandResolver, createHttpServer } from '@pavilion/http';
import { createCountryRule } from '@pavilion/licensing';
import type { Platform } from '@pavilion/ports';
import type { SocketHub } from '@pavilion/push';
import { AppError, UsageError } from '@pavilion/runtime';
import type { FastifyInstance } from 'fastify';
import { withPageOrigins } from './page-origins';
import type { Services } from './services';
import type { Settings } from './settings';
import type { Site } from './sites/read-sites';
import { serveConsole } from './sites/serve-console';
import { serveSites } from './sites/serve-sites';
import { keepStaffOffLan } from './staff-off-lan';
import { VERSION } from './version';

export interface WebServerOptions {
  readonly settings: Settings;
  readonly sites: readonly Site[];
  readonly sockets: SocketHub;
  isReady(): boolean;
}

/** The brand at plain `localhost`. */
export function defaultBrandId(settings: Settings, brandIds: readonly string[]): string | undefined {
  if (settings.DEFAULT_BRAND && !brandIds.includes(settings.DEFAULT_BRAND)) {
    throw new UsageError(`DEFAULT_BRAND must be one of ${brandIds.join(', ')}.`);
  }
  return settings.DEFAULT_BRAND ?? brandIds.find((id) => id === 'aurora') ?? brandIds[0];
}

/** The API, the sockets and the brands' sites, on one port. */
export async function createWebServer(
  platform: Platform,
  services: Services,
  { settings, sites, sockets, isReady }: WebServerOptions,
): Promise<FastifyInstance> {
  const { identity, staff, ledger, notifications } = services;
  const { directory } = services.brands;
  const defaultId =
    defaultBrandId(
      settings,
      directory.served().map(({ id }) => id),
    ) ?? '';
  const brands = createBrandResolver({
    byHostname: directory.byHostname,
    defaultBrand: () => directory.get(defaultId),
    isDevelopment: settings.NODE_ENV === 'development',
  });

  const app = await createHttpServer({
    log: platform.log,
    brands,
    trustedProxies: settings.TRUST_PROXY,
    version: VERSION,
  });
  keepStaffOffLan(app);
  const api = createApi(app, platform, {
    brands,
    statusOf: directory.statusOf,
    player: identity.sessions.authenticate,
    noteVisit: services.providers.noteVisit,
    staff: staff.gate,
    country: createCountryRule(settings),
  });
  for (const service of [services.brands, identity, notifications, ...services.areas])
    service.registerRoutes?.(api);
  api.route(coreRoutes.health, async () => {
    if (!isReady()) throw new AppError('TRY_AGAIN');
    await platform.database.checkHealth();
    return { status: 'ok' as const };
  });
  await serveSites(
    app,
    sites.map((site) => withPageOrigins(site, services.areas)),
    brands,
    directory.statusOf,
  );
  serveConsole(app, sites);

  const visitors = sockets.serve(app.server, platform, {
    brands,
    authenticate: identity.sessions.authenticate,
    walletOf: ledger.walletState,
  });
  serveExchange(platform, visitors);
  services.sportsbook.serveChannels(visitors);
  return app;
}
