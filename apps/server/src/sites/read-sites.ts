import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrandDefinition } from '@pavilion/contract';
import { brandDefinitionSchema } from '@pavilion/contract/schemas';
import { UsageError } from '@pavilion/runtime';
import type { MadeFile } from './made-file';

/** A site as it is served: a build's folder, and the files that stand in for some of its own. */
export interface ServedSite {
  readonly folder: string;
  readonly contentSecurityPolicy: string;
  readonly made?: ReadonlyMap<string, () => Promise<MadeFile>>;
}

/** A brand's build. */
export interface Site extends ServedSite {
  readonly definition: BrandDefinition;
}

/** The builds lie side by side: brands/ID, studio-site and backoffice. */
const besideBrands = (sites: readonly Site[], name: string): string =>
  join(sites[0]?.folder ?? '', '../..', name);

export const studioSiteFolder = (sites: readonly Site[]): string => besideBrands(sites, 'studio-site');
export const consoleFolder = (sites: readonly Site[]): string => besideBrands(sites, 'backoffice');

function readSite(folder: string): Site {
  const file = join(folder, 'brand.json');
  try {
    const parsed = brandDefinitionSchema.safeParse(JSON.parse(readFileSync(file, 'utf8')));
    if (!parsed.success)
      throw new Error(
        parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '),
      );
    return {
      definition: parsed.data,
      folder,
      contentSecurityPolicy: readFileSync(join(folder, 'csp.txt'), 'utf8').trim(),
    };
  } catch (error) {
    throw new UsageError(`Cannot serve the brand of ${file}: ${(error as Error).message}`);
  }
}

export function readSites(brandsFolder: string): Site[] {
  const folders = existsSync(brandsFolder)
    ? readdirSync(brandsFolder)
        .sort()
        .map((name) => join(brandsFolder, name))
    : [];
  const sites = folders.filter((folder) => existsSync(join(folder, 'brand.json'))).map(readSite);
  if (sites.length === 0)
    throw new UsageError(`There is no built brand in ${brandsFolder}. Run "npm run build".`);
  return sites;
}
