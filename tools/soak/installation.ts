import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import {
  type Chance,
  createNode,
  type PavilionNode,
  type Settings,
  startPostgres,
  startRedis,
} from '@pavilion/stack';

const MAX_OUTAGE_MS = 1500;
const CUT_CONNECTIONS =
  "select pg_terminate_backend(pid) from pg_stat_activity where backend_type = 'client backend' and pid <> pg_backend_pid()";

export type DatabaseKind = 'postgres' | 'embedded';

export interface Installation {
  readonly nodes: readonly PavilionNode[];
  readonly settings: Settings;
  /** Each resolves once what it broke is running again. */
  readonly faults: Readonly<Record<string, () => Promise<unknown>>>;
}

/** Starts scratch services of its own, and puts what ends each of them in `cleanUps`. */
export async function install(
  kind: DatabaseKind,
  chance: Chance,
  cleanUps: (() => unknown)[],
): Promise<Installation> {
  // All the players come from one address.
  const settings: Record<string, string> = { REQUESTS_PER_MINUTE: '0' };
  const nodes: PavilionNode[] = [];
  async function outage(stop: () => Promise<void>, start: () => Promise<void>): Promise<void> {
    await stop();
    await pause(chance.below(MAX_OUTAGE_MS));
    await start();
  }
  const faults: Record<string, () => Promise<unknown>> = {
    'node killed'() {
      const node = chance.pick(nodes);
      return outage(() => node.stop('SIGKILL'), node.start);
    },
  };

  if (kind === 'embedded') {
    const folder = (settings['DATA_DIR'] = mkdtempSync(join(tmpdir(), 'pavilion-soak-')));
    cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
  } else {
    const postgres = await startPostgres();
    cleanUps.push(postgres.remove);
    const redis = await startRedis();
    cleanUps.push(redis.kill);
    Object.assign(settings, { DATABASE_URL: postgres.url, REDIS_URL: redis.url });
    faults['PostgreSQL crashed'] = () => outage(postgres.crash, postgres.start);
    faults['Redis killed'] = () => outage(redis.kill, redis.start);
    faults['database connections cut'] = () =>
      postgres.program('psql', postgres.url, '--command', CUT_CONNECTIONS);
  }

  while (nodes.length < (kind === 'embedded' ? 1 : 2)) nodes.push(await createNode(settings));
  cleanUps.push(() => Promise.all(nodes.map((node) => node.stop('SIGKILL'))));
  await Promise.all(nodes.map((node) => node.start()));
  return { nodes, settings, faults };
}
