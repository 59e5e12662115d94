import { serveExchange } from '@pavilion/betting';
import type { BrandDefinition } from '@pavilion/contract';
import { coreRoutes } from '@pavilion/contract/schemas';
import { createApi, createBrandResolver, createHttpServer, isFromLan } from '@pavilion/http';
import { createCountryRule } from '@pavilion/licensing';
import type { Platform } from '@pavilion/ports';
import type { SocketHub } from '@pavilion/push';
import { AppError, UsageError } from '@pavilion/runtime';
import type { FastifyInstance } from 'fastify';
import type { Services } from './services';
import type { Settings } from './settings';
import type { Site } from './sites/read-sites';
import { servePages } from './sites/serve-pages';
import type { StudioPages } from './sites/studio-pages';
import { VERSION } from './version';

interface WebServerOptions {
  readonly settings: Settings;
  readonly sites: readonly Site[];
  readonly studioPages: StudioPages;
  readonly sockets: SocketHub;
  isReady(): boolean;
}

/** The brand at plain `localhost`, among those that are served now. */
export function defaultBrandOf(
  { DEFAULT_BRAND }: Settings,
  served: readonly BrandDefinition[],
): BrandDefinition | undefined {
  return (
    served.find(({ id }) => id === (DEFAULT_BRAND ?? 'aurora')) ?? (DEFAULT_BRAND ? undefined : served[0])
  );
}

/** A brand of the studio may be named before it is served, since the studio is where that is mended. */
function checkDefaultBrand({ DEFAULT_BRAND: id }: Settings, brands: Services['brands']): void {
  const ids = brands.directory.served().map((brand) => brand.id);
  if (id && !ids.includes(id) && brands.originOf(id) !== 'studio')
    throw new UsageError(`DEFAULT_BRAND must be one of ${ids.join(', ')}.`);
}

/** Judged by the route that matched, so that no other spelling of its address gets past. */
function keepStaffOffLan(app: FastifyInstance): void {
  app.addHook('onRequest', (request, reply, done) => {
    if (!isFromLan(request.raw)) return done();
    const { url = '' } = request.routeOptions;
    if (url.startsWith('/backoffice'))
      return void reply.code(403).send('The back office opens only on the computer that runs Pavilion.');
    done(url.startsWith('/api/admin') ? new AppError('NOT_FOUND') : undefined);
  });
}

/** The API, the sockets and the brands' sites, on one port. */
export async function createWebServer(
  platform: Platform,
  services: Services,
  { settings, sites, studioPages, sockets, isReady }: WebServerOptions,
): Promise<FastifyInstance> {
  const { identity, staff, ledger, notifications } = services;
  const { directory } = services.brands;
  checkDefaultBrand(settings, services.brands);
  const brands = createBrandResolver({
    byHostname: directory.byHostname,
    defaultBrand: () => defaultBrandOf(settings, directory.served()),
    byPreviewToken: (token) => services.brands.playedInPreview(token),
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
  await servePages(app, services, { sites, studioPages, resolver: brands });

  const visitors = sockets.serve(app.server, platform, {
    brands,
    authenticate: identity.sessions.authenticate,
    walletOf: ledger.walletState,
  });
  serveExchange(platform, visitors);
  services.sportsbook.serveChannels(visitors);
  return app;
}
