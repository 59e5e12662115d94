import { execFile } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './processes';

const run = promisify(execFile);
const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const INITDB_FLAGS = ['--username=postgres', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync'];

export interface Postgres {
  readonly url: string;
  /** Runs one of PostgreSQL's own programs, and returns what it printed. */
  program(name: string, ...args: string[]): Promise<string>;
  /** Runs SQL, and returns the bare rows. */
  query(command: string, url?: string): Promise<string>;
  /** Ends it with no checkpoint, so that the next start has to recover. */
  crash(): Promise<void>;
  start(): Promise<void>;
  startIfEnded(): Promise<void>;
  remove(): Promise<void>;
}

/** Debian keeps the server's programs off the PATH. */
function programsFolder(): string {
  const [newest] = (existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : []).sort(
    (a, b) => Number(b) - Number(a),
  );
  return newest ? join(DEBIAN_VERSIONS, newest, 'bin') : '';
}

/** PostgreSQL refuses to run as root. */
async function owner(): Promise<{ uid: number; gid: number } | undefined> {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = async (flag: string): Promise<number> => Number((await run('id', [flag, 'postgres'])).stdout);
  return { uid: await idOf('-u'), gid: await idOf('-g') };
}

/** A server of our own on loopback, in a scratch folder, with PostgreSQL's default durability. */
export async function startPostgres(parentFolder = tmpdir()): Promise<Postgres> {
  const folder = mkdtempSync(join(parentFolder, 'pavilion-postgres-'));
  const [port, user] = [await freePort(), await owner()];
  if (user) chownSync(folder, user.uid, user.gid);
  const env = { PATH: process.env['PATH'], PGDATA: join(folder, 'data') };
  const program: Postgres['program'] = async (name, ...args) =>
    (await run(join(programsFolder(), name), args, { cwd: folder, env, ...user })).stdout;

  const options = `--options=-p ${port} -k ${folder} -c listen_addresses=127.0.0.1`;
  const postgres: Postgres = {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    program,
    query: (command, url = postgres.url) =>
      program('psql', url, '--quiet', '--tuples-only', '--command', command),
    crash: async () => void (await program('pg_ctl', 'stop', '--mode=immediate')),
    start: async () => void (await program('pg_ctl', 'start', '--log=log', options)),
    startIfEnded: () => program('pg_ctl', 'status').then(() => undefined, postgres.start),
    async remove() {
      await postgres.crash().catch(() => undefined);
      rmSync(folder, { recursive: true, force: true });
    },
  };
  try {
    await program('initdb', ...INITDB_FLAGS);
    await postgres.start();
  } catch (error) {
    await postgres.remove();
    throw new Error(`PostgreSQL did not start. Is its server installed? ${(error as Error).message}`, {
      cause: error,
    });
  }
  return postgres;
}
