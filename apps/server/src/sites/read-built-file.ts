import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Site } from './read-sites';

/** Nothing else of a build, and nothing outside it, can be named. */
const ASSET = /^\/assets\/\w[\w.@+-]*$/;

/** Reads the pictures, fonts and pages that a brand app's definition names. */
export const builtFileReader =
  (sites: readonly Site[]) =>
  async (brandId: string, address: string): Promise<Buffer | undefined> => {
    const site = sites.find(({ definition }) => definition.id === brandId);
    return site && ASSET.test(address)
      ? readFile(join(site.folder, address)).catch(() => undefined)
      : undefined;
  };
