import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import {
  type Chance,
  type CleanUps,
  createNode,
  createSteppedClock,
  type PavilionNode,
  scratchDisk,
  type Settings,
  startPostgres,
  startRedis,
} from '@pavilion/stack';

const MAX_OUTAGE_MS = 1500;
const FULL_DISK_MS = 3000;
/** From shorter than a bet delay to longer than a lease. */
const FREEZES_MS = [2000, 7000, 12_000];
const CLOCK_STEPS_MS = [4000, -8000, 600_000, -4000, 8000, -600_000];
const CUT_CONNECTIONS =
  "select pg_terminate_backend(pid) from pg_stat_activity where backend_type = 'client backend' and pid <> pg_backend_pid()";

export type DatabaseKind = 'postgres' | 'embedded';

export interface Installation {
  readonly nodes: readonly PavilionNode[];
  readonly settings: Settings;
  /** Each resolves once what it broke is running again. */
  readonly faults: Readonly<Record<string, () => Promise<unknown>>>;
  /** When each was caused. */
  readonly faultLog: string[];
}

/** Writes the nodes' logs and the faults' to a new folder, and names it. */
export function keepLogs({ nodes, faultLog }: Installation): string {
  const folder = mkdtempSync(join(tmpdir(), 'pavilion-soak-logs-'));
  writeFileSync(join(folder, 'faults.log'), faultLog.join('\n'));
  nodes.forEach((node, number) => writeFileSync(join(folder, `node-${number}.log`), node.log()));
  return folder;
}

/** Starts scratch services of its own, and puts what ends each of them in `cleanUps`. */
export async function install(kind: DatabaseKind, chance: Chance, cleanUps: CleanUps): Promise<Installation> {
  // All the players come from one address.
  const settings: Record<string, string> = { REQUESTS_PER_MINUTE: '0' };
  const nodes: PavilionNode[] = [];
  async function outage(stop: () => Promise<void>, start: () => Promise<void>): Promise<void> {
    await stop();
    await pause(chance.below(MAX_OUTAGE_MS));
    await start();
  }
  const disk = scratchDisk();
  cleanUps.push(disk.remove);
  const clocks = Array.from({ length: kind === 'embedded' ? 1 : 2 }, createSteppedClock);
  cleanUps.push(() => clocks.forEach((clock) => clock.remove()));
  let steps = 0;
  let restartWhatStopped = (): Promise<unknown> => Promise.all(nodes.map((node) => node.startIfEnded()));

  const faults: Record<string, () => Promise<unknown>> = {
    'node killed'() {
      const node = chance.pick(nodes);
      return outage(() => node.stop('SIGKILL'), node.start);
    },
    'node frozen': () => chance.pick(nodes).freeze(chance.pick(FREEZES_MS)),
    async 'clock stepped'() {
      await chance.pick(clocks).step(CLOCK_STEPS_MS[steps++ % CLOCK_STEPS_MS.length] ?? 0);
    },
  };
  const { fillFor } = disk;
  if (fillFor) faults['disk full'] = () => fillFor(FULL_DISK_MS).then(restartWhatStopped);
  else console.log('  The disk is never filled: only root on Linux can mount one of its own.');

  if (kind === 'embedded') {
    settings['DATA_DIR'] = join(disk.folder, 'data');
  } else {
    const postgres = await startPostgres(disk.folder);
    // PostgreSQL shuts down when it cannot write its log.
    restartWhatStopped = postgres.startIfEnded;
    cleanUps.push(postgres.remove);
    const redis = await startRedis();
    cleanUps.push(redis.kill);
    Object.assign(settings, { DATABASE_URL: postgres.url, REDIS_URL: redis.url });
    faults['PostgreSQL crashed'] = () => outage(postgres.crash, postgres.start);
    faults['Redis killed'] = () => outage(redis.kill, redis.start);
    faults['database connections cut'] = () => postgres.query(CUT_CONNECTIONS);
  }

  for (const clock of clocks) nodes.push(await createNode({ ...settings, ...clock.settings }));
  cleanUps.push(() => Promise.all(nodes.map((node) => node.stop('SIGKILL'))));
  await Promise.all(nodes.map((node) => node.start()));
  return { nodes, settings, faults, faultLog: [] };
}
