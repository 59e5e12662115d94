import { fileURLToPath } from 'node:url';
import { type Brands, storedDefinitions } from '@pavilion/brands';
import type { BrandDefinition } from '@pavilion/contract';
import { AppError, UsageError } from '@pavilion/runtime';
import { logged } from '@pavilion/staff';
import { readSites } from '../../sites/read-sites';
import type { Host } from './host';

const COMMAND_LINE = { username: '(command line)', brandIds: null };

export const builtDefinitions = (): BrandDefinition[] =>
  readSites(fileURLToPath(new URL('../brands', import.meta.url))).map(({ definition }) => definition);

/** Runs the work under an entry in the staff log. */
const asBrandAction = <Result>(
  host: Host,
  { action, sent }: { action: string; sent: object },
  work: (brands: Brands, subject: { brandId?: string }) => Promise<Result>,
): Promise<Result> =>
  host
    .withBrands((brands, basics) => {
      const entry = { ...COMMAND_LINE, action, target: 'pavilion brand', sent, subject: {} };
      return logged(basics, entry, () => work(brands, entry.subject));
    })
    .catch((error: unknown) => {
      throw error instanceof AppError ? new UsageError(error.message) : error;
    });

export const brandTasks = {
  storedBrands: ({ database }: Host): Promise<readonly BrandDefinition[]> =>
    storedDefinitions(database, builtDefinitions()),

  /** Returns the text of the brand's file. */
  exportBrand: (host: Host, id: string): Promise<string> =>
    asBrandAction(host, { action: 'Export a brand', sent: { id } }, (brands, subject) => {
      if (!brands.originOf(id)) throw new UsageError(`There is no brand ${JSON.stringify(id)}.`);
      subject.brandId = id;
      return brands.export(id);
    }),

  /** Returns what became of it, in words. */
  importBrand: (
    host: Host,
    base64: string,
    { name, draft }: { name?: string; draft?: true },
  ): Promise<string> =>
    asBrandAction(host, { action: 'Import a brand', sent: { name } }, async (brands, subject) => {
      const id = (subject.brandId = await brands.import(Buffer.from(base64, 'base64'), name, COMMAND_LINE));
      const asDraft = `Imported ${id} as a draft.`;
      if (draft) return `${asDraft} Publish it in the studio.`;
      if (brands.directory.get(id)?.moneyMode === 'real')
        return `${asDraft} It is for real money, so go through its checklist in the studio, and publish it there.`;
      return brands.publish(id, COMMAND_LINE).then(
        () => `Imported and published ${id}. It is served at ${id}.localhost, and at its domains.`,
        (error: unknown) => {
          if (error instanceof AppError) return `${asDraft} ${error.message}`;
          throw error;
        },
      );
    }),
};
