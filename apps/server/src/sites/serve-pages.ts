import type { BrandDefinition } from '@pavilion/contract';
import type { BrandResolver } from '@pavilion/http';
import type { FastifyInstance } from 'fastify';
import { widenPolicy, withPageOrigins } from '../page-origins';
import type { Services } from '../services';
import { consoleFolder, type ServedSite, type Site, studioSiteFolder } from './read-sites';
import { serveConsole } from './serve-console';
import { servePreviews } from './serve-previews';
import { serveSites } from './serve-sites';
import type { StudioPages } from './studio-pages';

interface PageSources {
  readonly sites: readonly Site[];
  readonly studioPages: StudioPages;
  readonly resolver: BrandResolver;
}

/** Everything that is not the API: the brands' sites, the drafts' previews and the back office. */
export async function servePages(
  app: FastifyInstance,
  { brands, areas }: Services,
  { sites, studioPages, resolver }: PageSources,
): Promise<void> {
  const origins = areas.flatMap(({ pageOrigins }) => pageOrigins ?? []);
  const asBuilt = new Map(sites.map((site) => [site.definition.id, withPageOrigins(site, origins)]));

  async function siteOf(brand: BrandDefinition): Promise<ServedSite | undefined> {
    const version = brands.versionOf(brand.id);
    if (version === 0 || sites.length === 0) return asBuilt.get(brand.id);
    const site = await studioPages.siteOf(brand, version);
    return { ...site, contentSecurityPolicy: widenPolicy(site.contentSecurityPolicy, origins) };
  }

  await serveSites(app, {
    folders: sites.length > 0 ? [studioSiteFolder(sites), ...sites.map(({ folder }) => folder)] : [],
    brandAt: resolver.forHost,
    siteOf,
    statusOf: brands.directory.statusOf,
  });
  if (sites.length === 0) return;
  servePreviews(app, brands, studioPages);
  serveConsole(app, consoleFolder(sites));
}
