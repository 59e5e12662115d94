import { fileURLToPath } from 'node:url';
import { servedAmong } from '@pavilion/brands';
import { migrate } from '@pavilion/database';
import { type Choice, readRecordings } from '@pavilion/feeds';
import { smsFromEnvironment } from '@pavilion/identity';
import type { SamplePlayers } from '@pavilion/kyc-service';
import { checkBrandsMayStart } from '@pavilion/licensing';
import { keepEmbeddedTidy } from '@pavilion/operations';
import { createLogger, secureRandom } from '@pavilion/runtime';
import { SharedClock } from '@pavilion/scheduling';
import { migrations } from '../migrations';
import { type Pavilion, startPavilion } from '../pavilion';
import { keysToStartWith } from '../secrets/keys';
import { installationOf } from '../services';
import { readSettings } from '../settings';
import { readSites } from '../sites/read-sites';
import { openToLan } from './lan';
import { isFirstStart, openDatabase } from './open-database';
import type { Companion } from './sandbox-provider';
import { stopRequested } from './stop-signal';
import { serveTasks } from './tasks/serve-tasks';
import { welcome } from './welcome';

const SILENT_DATABASE_MS = 20_000;

export interface StartOptions extends Choice {
  feed?: string[];
  speed: number;
  startIn: number;
  lan?: true;
}

/** A PostgreSQL server is somebody's installation, and gets none. A failure here must not hide the admin's password. */
async function samplePlayersOf({ platform, services }: Pavilion): Promise<SamplePlayers | undefined> {
  if (platform.database.kind !== 'embedded') return undefined;
  return services.kyc
    .ensureSamplePlayers(services.identity.accounts)
    .catch((error: unknown) => void platform.log.error({ err: error }, 'no sample players could be made'));
}

export async function start(
  { feed = [], speed, startIn, lan, match, matches }: StartOptions,
  companion?: Companion,
): Promise<void> {
  const settings = readSettings(process.env);
  const log = createLogger(settings.LOG_LEVEL);
  const sms = smsFromEnvironment(settings);
  const sites = readSites(fileURLToPath(new URL('../brands', import.meta.url)));
  const definitions = sites.map(({ definition }) => definition);
  checkBrandsMayStart(servedAmong(definitions, settings), installationOf(settings, sms));
  const recordings =
    feed.length > 0 ? await readRecordings(feed, (line) => console.error(line), { match, matches }) : [];

  if (isFirstStart(settings)) console.error('Creating the database (first start only)...');
  const database = await openDatabase(settings, log);
  const stopping = stopRequested(log);
  let clock: SharedClock | undefined;
  try {
    // Before the migrations too, so that a refusal leaves the database to the version that ran it.
    await keysToStartWith(database, settings);
    await migrate(database, migrations);
    clock = await SharedClock.start(database, log);
    const feeds = { recordings, speed, startInSeconds: startIn };
    const pavilion = await startPavilion({
      settings,
      sites,
      definitions,
      sms,
      feeds,
      database,
      log,
      clock,
      random: secureRandom,
    });
    keepEmbeddedTidy(pavilion.platform);
    // Only now, because a migration may rightly take longer.
    database.cutSilentConnections(SILENT_DATABASE_MS);
    const stopTasks = database.kind === 'embedded' ? await serveTasks(pavilion, settings) : undefined;
    log.info({ port: pavilion.port, database: database.kind }, 'ready');
    const { directory } = pavilion.services.brands;
    const served = directory.served();
    console.log(welcome(settings, served, pavilion, await samplePlayersOf(pavilion)));

    try {
      await companion?.afterStart();
      const doors = lan && (await openToLan(pavilion.httpServer, served, settings));
      if (doors) {
        console.log(`\n${doors.invitation}`);
        directory.onPublish(() =>
          pavilion.platform.jobs.after('open new brands to the network', 0, async () => {
            const invitation = await doors.open(directory.served());
            if (invitation) console.log(`\n${invitation}`);
          }),
        );
      }
      log.info({ signal: await Promise.race([stopping, database.serve()]) }, 'stopping');
      doors?.close();
      await companion?.beforeStop();
    } finally {
      await stopTasks?.();
      await pavilion.stop();
    }
  } finally {
    await clock?.stop();
    await database.close();
  }
  log.info('stopped');
}
