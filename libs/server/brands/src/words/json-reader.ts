import type { Db } from '@pavilion/database';
import { readFile } from '../brand-files';
import { invalid, type StudioPorts } from '../studio/context';

/** Reads one of the JSON files that a brand's definition names. */
export type ReadJson = (address: string) => Promise<unknown>;

/** It finds what the studio stored, and what a brand app's build holds. */
export const jsonReader =
  ({ readBuiltFile }: Pick<StudioPorts, 'readBuiltFile'>, db: Db, brandId: string): ReadJson =>
  async (address) => {
    const bytes = (await readFile(db, address)) ?? (await readBuiltFile(brandId, address));
    try {
      // The decoder drops a byte-order mark, as a browser's does.
      return JSON.parse(new TextDecoder().decode(bytes));
    } catch {
      throw invalid('address', `${address} is not one of the brand’s pages or files of texts.`);
    }
  };
