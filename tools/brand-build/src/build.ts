import { resolve } from 'node:path';
import { bundleForBrowser } from './bundle';
import { checkDefinition, lookOf } from './definition';
import { type EndpointOptions, resolveEndpoints } from './endpoints';
import { renderIcons } from './icons';
import { ownLegalPagesOf } from './legal-pages';
import { checkReplaceable, writeFolder } from './output';
import { renderPages } from './pages';
import { withLoadedSite } from './prerender';
import { brandFolder, defaultOutFolder } from './workspace';

export interface BuildOptions extends EndpointOptions {
  out?: string;
}

/** Builds a brand into a static folder, and returns that folder. */
export async function buildBrand(id: string, options: BuildOptions = {}): Promise<string> {
  const folder = brandFolder(id);
  const endpoints = resolveEndpoints(options);
  const out = options.out ? resolve(options.out) : defaultOutFolder(id);
  await checkReplaceable(out);

  const { brand, look, prerendered } = await withLoadedSite(folder, async (site) => {
    const checked = {
      ...checkDefinition(site.brand, id),
      ownLegalPages: await ownLegalPagesOf(site.features),
    };
    return { brand: checked, look: lookOf(checked), prerendered: await site.render(endpoints) };
  });
  const bundle = await bundleForBrowser(folder, prerendered);

  await writeFolder(
    out,
    new Map([
      ...bundle.files,
      ...(await renderIcons(brand, bundle.files, look.background)),
      ...renderPages({ brand, look, endpoints, bundle, prerendered }),
      ['brand.json', JSON.stringify(brand, null, 2)],
      ['routes.json', JSON.stringify(prerendered.routes, null, 2)],
    ]),
  );
  return out;
}
