import { join } from 'node:path';
import { type BrandDefinition, FEATURE_IDS, FOCUSES, LANGUAGES } from '@pavilion/contract';
import { OWN_ORIGIN } from '@pavilion/site-pages';
import { ROBOTS } from './host-files';
import { writeFolder } from './output';
import { rendererFiles, withLoadedSite } from './prerender';
import { bundleSite } from './site-bundle';
import { DIST, WORKSPACE_ROOT } from './workspace';

export const STUDIO_SITE = 'studio-site';

/** Builds the one site that serves every brand of the studio. The server makes its pages. */
export async function buildStudioSite(): Promise<string> {
  const folder = join(WORKSPACE_ROOT, 'apps', STUDIO_SITE);
  const { landings, renderer } = await withLoadedSite(folder, async (site) => {
    const blank = (await site.read()).brand as BrandDefinition;
    const pages = FOCUSES.map((focus) =>
      site.render({
        brand: { ...blank, focus, features: [...FEATURE_IDS] },
        endpoints: OWN_ORIGIN,
        files: {},
      }),
    );
    return { landings: (await Promise.all(pages)).map(({ modules }) => modules), renderer: site.files };
  });
  const inEachLanguage = LANGUAGES.flatMap((language) =>
    landings.map((modules) => modules.map((id) => id.replace(/\/en\.json$/, `/${language}.json`))),
  );
  const bundle = await bundleSite(folder, inEachLanguage);

  const out = join(DIST, STUDIO_SITE);
  await writeFolder(out, new Map([...bundle.files, ...rendererFiles(renderer, bundle.map), ROBOTS]));
  return out;
}
