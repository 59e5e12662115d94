import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listBrandIds, WORKSPACE_ROOT } from '@pavilion/brand-build';
import { type BrandDefinition, FOCUSES } from '@pavilion/contract';
import { type CleanUps, DIST, signInStaff } from '@pavilion/stack';
import { siteUrl } from '../../browser';
import { scratchFolder, scratchPostgres, startNode } from '../../scratch';
import { launchBrand } from '../../studio-brand';
import { BASELINE_ID, buildBaselineSite } from './baseline-site';

export interface Sites {
  readonly brands: readonly { readonly brand: BrandDefinition; readonly url: string }[];
  readonly baselineUrl: string;
}

const definitionOf = (id: string): BrandDefinition =>
  JSON.parse(readFileSync(join(DIST, 'brands', id, 'brand.json'), 'utf8')) as BrandDefinition;

/** One server, with its simulated matches, for every brand app, a studio brand from each starting point, and the one-line page. */
export async function serveSites(cleanUps: CleanUps): Promise<Sites> {
  const brands = listBrandIds().map(definitionOf);
  if (!brands[0]) throw new Error('There is no brand');

  // A server serves the brands that lie beside it. Inside the workspace, the copy still finds its packages.
  const cache = join(WORKSPACE_ROOT, '.cache');
  mkdirSync(cache, { recursive: true });
  const copy = scratchFolder(cleanUps, cache);
  for (const part of ['server', 'brands', 'studio-site'])
    cpSync(join(DIST, part), join(copy, part), { recursive: true });
  await buildBaselineSite(join(copy, 'brands'), brands[0]);

  const postgres = await scratchPostgres(cleanUps);
  const node = await startNode(cleanUps, { DATABASE_URL: postgres.url }, copy);
  const staff = await signInStaff(node.port);
  for (const focus of FOCUSES) brands.push(await launchBrand(node.port, staff, focus));

  return {
    brands: brands.map((brand) => ({ brand, url: siteUrl(brand.id, node.port) })),
    baselineUrl: siteUrl(BASELINE_ID, node.port),
  };
}
