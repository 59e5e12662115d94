import { fileURLToPath } from 'node:url';
import type { Brands } from '@pavilion/brands';
import type { Database } from '@pavilion/database';
import { smsFromEnvironment } from '@pavilion/identity';
import { createSocketHub } from '@pavilion/push';
import { createLogger, secureRandom } from '@pavilion/runtime';
import { SharedClock } from '@pavilion/scheduling';
import { createPlatform } from '../../platform';
import { writeBackup } from '../../secrets/backups';
import { wireServices } from '../../services';
import type { Settings } from '../../settings';
import { builtFileReader } from '../../sites/read-built-file';
import { readSites } from '../../sites/read-sites';
import { createStudioPages } from '../../sites/studio-pages';
import type { Host } from './host';

/** For a command that has opened the database itself. It wires what the work asks for, and starts no service. */
export function ownHost(database: Database, settings: Settings): Host {
  const withBasics: Host['withBasics'] = async (work) => {
    const log = createLogger('error');
    const clock = await SharedClock.start(database, log);
    return work({ database, clock, random: secureRandom, log }).finally(() => clock.stop());
  };

  const withBrands: Host['withBrands'] = (work) =>
    withBasics(async (basics) => {
      const sites = readSites(fileURLToPath(new URL('../brands', import.meta.url)));
      let brands: Brands;
      const pages = createStudioPages(sites, () => brands, basics.log);
      const platform = createPlatform({ ...basics, push: createSocketHub().push });
      try {
        ({ brands } = await wireServices(platform, {
          // BRANDS may name the very brand that is yet to be imported.
          settings: { ...settings, BRANDS: undefined },
          definitions: sites.map(({ definition }) => definition),
          sms: smsFromEnvironment(settings),
          readBuiltFile: builtFileReader(sites),
          checkRenders: pages.checkRenders,
        }));
        return await work(brands, basics);
      } finally {
        await platform.jobs.stop();
        await pages.stop();
      }
    });

  return {
    database,
    now: () => new Date(),
    writeBackup: (file) => writeBackup(database, settings, file),
    withBasics,
    withBrands,
  };
}
