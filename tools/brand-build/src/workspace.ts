import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BrandBuildError } from './build-error';

export const WORKSPACE_ROOT = fileURLToPath(new URL('../../..', import.meta.url));

const APPS = join(WORKSPACE_ROOT, 'apps');

/** A brand is an app with a `src/brand.ts`. */
export const listBrandIds = (): string[] =>
  readdirSync(APPS).filter((id) => existsSync(join(APPS, id, 'src/brand.ts')));

export function brandFolder(id: string): string {
  const ids = listBrandIds();
  if (!ids.includes(id)) throw new BrandBuildError(`There is no brand "${id}". Brands: ${ids.join(', ')}.`);
  return join(APPS, id);
}

export const DIST = resolve(WORKSPACE_ROOT, process.env.PAVILION_DIST || 'dist');

export const defaultOutFolder = (id: string): string => join(DIST, 'brands', id);
