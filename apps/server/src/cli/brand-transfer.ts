import { readFile, rename, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Brands } from '@pavilion/brands';
import { type Database, migrate } from '@pavilion/database';
import { smsFromEnvironment } from '@pavilion/identity';
import { createSocketHub } from '@pavilion/push';
import { AppError, codeOf, createLogger, secureRandom, UsageError } from '@pavilion/runtime';
import { SharedClock } from '@pavilion/scheduling';
import { logged } from '@pavilion/staff';
import type { Command } from 'commander';
import { migrations } from '../migrations';
import { createPlatform } from '../platform';
import { wireServices } from '../services';
import { readSettings } from '../settings';
import { builtFileReader } from '../sites/read-built-file';
import { readSites } from '../sites/read-sites';
import { createStudioPages } from '../sites/studio-pages';
import { isFirstStart, isLocked, openDatabase, withDatabase } from './open-database';

const COMMAND_LINE = { username: '(command line)', brandIds: null };

/** Wires the services without starting any, and runs the work under an entry in the staff log. */
async function withBrands<Result>(
  database: Database,
  { action, sent }: { action: string; sent: object },
  work: (brands: Brands, subject: { brandId?: string }) => Promise<Result>,
): Promise<Result> {
  const settings = readSettings(process.env);
  const log = createLogger('error');
  const sites = readSites(fileURLToPath(new URL('../brands', import.meta.url)));
  const clock = await SharedClock.start(database, log);
  let brands: Brands;
  const pages = createStudioPages(sites, () => brands, log);
  const platform = createPlatform({
    database,
    clock,
    random: secureRandom,
    log,
    push: createSocketHub().push,
  });
  try {
    ({ brands } = await wireServices(platform, {
      // BRANDS may name the very brand that is yet to be imported.
      settings: { ...settings, BRANDS: undefined },
      definitions: sites.map(({ definition }) => definition),
      sms: smsFromEnvironment(settings),
      readBuiltFile: builtFileReader(sites),
      checkRenders: pages.checkRenders,
    }));
    const entry = { ...COMMAND_LINE, action, target: 'pavilion brand', sent, subject: {} };
    return await logged(platform, entry, () => work(brands, entry.subject));
  } catch (error) {
    throw error instanceof AppError ? new UsageError(error.message) : error;
  } finally {
    await platform.jobs.stop();
    await pages.stop();
    await clock.stop();
  }
}

/** The embedded database serves one process, but the server that holds it can do the same work. */
const suggestStudio = (error: unknown): never => {
  if (isLocked(error))
    throw new UsageError(`${error.message} While it runs, use the back office's Studio to export or import.`);
  throw error;
};

async function exportTo(given: string, path: string): Promise<void> {
  const [id, file] = [given.trim().toLowerCase(), resolve(path)];
  const text = await withDatabase((database) =>
    withBrands(database, { action: 'Export a brand', sent: { id } }, (brands, subject) => {
      if (!brands.originOf(id)) throw new UsageError(`There is no brand ${JSON.stringify(given)}.`);
      subject.brandId = id;
      return brands.export(id);
    }),
  ).catch(suggestStudio);
  try {
    await writeFile(`${file}.partial`, text);
    await rename(`${file}.partial`, file);
  } catch (error) {
    throw new UsageError(`Cannot write ${file} (${codeOf(error)}).`);
  }
  console.log(`Wrote ${id} to ${file}.`);
}

async function importFrom(path: string, { name, draft }: { name?: string; draft?: true }): Promise<void> {
  const bytes = await readFile(path).catch((error: unknown) => {
    throw new UsageError(`Cannot read ${resolve(path)} (${codeOf(error)}).`);
  });
  const settings = readSettings(process.env);
  if (isFirstStart(settings)) console.error(`Creating the database in ${resolve(settings.DATA_DIR)}...`);
  const database = await Promise.resolve()
    .then(() => openDatabase(settings, createLogger(settings.LOG_LEVEL)))
    .catch(suggestStudio);
  try {
    await migrate(database, migrations);
    const report = await withBrands(
      database,
      { action: 'Import a brand', sent: { name } },
      async (brands, subject) => {
        const id = (subject.brandId = await brands.import(bytes, name, COMMAND_LINE));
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
      },
    );
    console.log(report);
  } finally {
    await database.close();
  }
}

export function addBrandTransferCommands(brand: Command): void {
  brand
    .command('export <id> <file>')
    .description('write a brand, with its pictures, pages, texts and ways to pay, to one file')
    .action(exportTo);
  brand
    .command('import <file>')
    .description('take an exported brand in, and publish it if it is for play money')
    .option('--name <name>', 'make a copy under this name, without the domains')
    .option('--draft', 'do not publish it')
    .action(importFrom);
}
