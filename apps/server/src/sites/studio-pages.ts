import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Brands } from '@pavilion/brands';
import type { BrandDefinition } from '@pavilion/contract';
import type { Logger } from '@pavilion/runtime';
import {
  type BundleMap,
  manifestOf,
  OWN_ORIGIN,
  PICTURES,
  type Prerendered,
  RENDERER,
  renderPages,
  renderPreviewPage,
  textFilesOf,
} from '@pavilion/site-pages';
import { withoutPolicyCopy } from '../page-origins';
import { type MadeFile, madeFile, madePage, onFirstUse } from './made-file';
import { type ServedSite, type Site, studioSiteFolder } from './read-sites';
import { createRenderers } from './renderers';

const NOT_PRERENDERED: Prerendered = {
  landing: '',
  frame: '',
  description: '',
  texts: [],
  routes: [],
  modules: [],
};

/** Makes the pages of definitions that no build has seen. They are never stored, since they name the build's files. */
export interface StudioPages {
  /** Rejects if the definition's landing page cannot be made. A server with no builds makes none. */
  checkRenders(brand: BrandDefinition): Promise<void>;
  siteOf(brand: BrandDefinition, version: number): Promise<ServedSite>;
  previewOf(draft: BrandDefinition, token: string): Promise<{ html: string; policy: string }>;
  stop(): Promise<unknown>;
}

export function createStudioPages(sites: readonly Site[], brands: () => Brands, log: Logger): StudioPages {
  const renderers = createRenderers();
  const latest = new Map<string, { version: number; site: () => Promise<ServedSite> }>();

  /** A brand app keeps its own bundle, which may hold code of its own. */
  const folderOf = ({ id }: BrandDefinition): string =>
    sites.find(({ definition }) => definition.id === id && brands().originOf(id) === 'source')?.folder ??
    studioSiteFolder(sites);

  const readerFor =
    (brand: BrandDefinition) =>
    async (address: string): Promise<Buffer> =>
      (await brands().files.read(address)) ?? readFile(join(folderOf(brand), 'assets', basename(address)));

  const bundleOf = async (brand: BrandDefinition): Promise<BundleMap> =>
    JSON.parse(await readFile(join(folderOf(brand), RENDERER.bundleMap), 'utf8'));

  const prerender = async (brand: BrandDefinition): Promise<Prerendered> =>
    renderers.render(folderOf(brand), {
      brand,
      endpoints: OWN_ORIGIN,
      files: await textFilesOf(brand, readerFor(brand)),
    });

  async function makeSite(brand: BrandDefinition, version: number): Promise<ServedSite> {
    // The browser can draw the site by itself.
    const prerendered = await prerender(brand).catch((error: unknown) => {
      log.error({ err: error, brandId: brand.id }, 'the landing page could not be prerendered');
      return NOT_PRERENDERED;
    });
    const pages = renderPages({
      brand,
      version,
      endpoints: OWN_ORIGIN,
      bundle: await bundleOf(brand),
      prerendered,
    });
    const makers: [string, () => Promise<MadeFile>][] = [
      ['index.html', () => madePage(withoutPolicyCopy(pages.landing))],
      ['app.html', () => madePage(withoutPolicyCopy(pages.frame))],
      ['manifest.webmanifest', async () => madeFile('application/manifest+json', manifestOf(brand))],
      ...[...PICTURES].map(([name, draw]): (typeof makers)[number] => [
        name,
        async () =>
          madeFile(name.endsWith('.png') ? 'image/png' : 'image/jpeg', await draw(brand, readerFor(brand))),
      ]),
    ];
    return {
      folder: folderOf(brand),
      contentSecurityPolicy: pages.policy,
      made: new Map(makers.map(([name, make]) => [name, onFirstUse(make)])),
    };
  }

  return {
    async checkRenders(brand) {
      if (sites.length > 0) await prerender(brand);
    },
    siteOf(brand, version) {
      let known = latest.get(brand.id);
      if (known?.version !== version) {
        known = { version, site: onFirstUse(() => makeSite(brand, version)) };
        latest.set(brand.id, known);
      }
      return known.site();
    },
    previewOf: async (draft, token) => renderPreviewPage(draft, token, await bundleOf(draft)),
    stop: renderers.stop,
  };
}
