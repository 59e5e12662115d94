import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { end, freePort, printed } from './processes';

export const DIST = resolve(import.meta.dirname, '../..', process.env['PAVILION_DIST'] || 'dist');

const commandIn = (dist: string): string => resolve(dist, 'server/pavilion.js');

/** For a process that is too short-lived to repay the optimising of the embedded database's WebAssembly. */
export const BRIEF = ['--no-wasm-dynamic-tiering', '--no-wasm-tier-up'];

export const ADMIN_PASSWORD = 'a scratch installation';

export type Settings = Readonly<Record<string, string>>;

/** One process of the built server, which can be killed and started again on its port. */
export interface PavilionNode {
  readonly port: number;
  /** What it has logged, over all its runs. */
  log(): string;
  /** How often it ended without being told to. */
  crashes(): number;
  start(): Promise<void>;
  /** For after a fault that a node may rightly answer by ending, which then counts as no crash. */
  startIfEnded(): Promise<void>;
  /** Stops the process where it is, with its connections open, and lets it go on after that time. */
  freeze(ms: number): Promise<void>;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

const environment = (settings: Settings): NodeJS.ProcessEnv => ({
  PATH: process.env['PATH'],
  ADMIN_PASSWORD,
  ENCRYPTION_KEY: 'the-key-of-a-scratch-installation',
  // A node on PostgreSQL has no folder of its own, and a backup would disturb what is measured.
  BACKUP_EVERY_HOURS: '0',
  ...settings,
});

export async function createNode(
  settings: Settings,
  args: readonly string[] = [],
  { dist = DIST, isBrief = false } = {},
): Promise<PavilionNode> {
  const port = await freePort();
  let child: ChildProcess | undefined;
  let [log, crashes] = ['', 0];
  const node: PavilionNode = {
    port,
    log: () => log,
    crashes: () => crashes,
    async start() {
      const env = environment({ ...settings, PORT: String(port) });
      const started = (child = spawn(
        process.execPath,
        [...(isBrief ? BRIEF : []), commandIn(dist), 'start', ...args],
        {
          cwd: tmpdir(),
          env,
        },
      ));
      started.stderr.on('data', (chunk: Buffer) => (log += chunk.toString()));
      started.on('exit', () => started.killed || (crashes += 1));
      await printed(started, /to stop/);
    },
    async startIfEnded() {
      if (child?.exitCode === null) return;
      crashes -= 1;
      await node.start();
    },
    async freeze(ms) {
      // Not through `child.kill`, which would mark a later crash as asked for.
      const id = child?.pid;
      if (!id) return;
      process.kill(id, 'SIGSTOP');
      await pause(ms);
      process.kill(id, 'SIGCONT');
    },
    stop: (signal = 'SIGTERM') => end(child, signal),
  };
  return node;
}

export function runCommand(settings: Settings, ...args: string[]): { ok: boolean; output: string } {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...BRIEF, commandIn(DIST), ...args], {
    env: environment(settings),
    encoding: 'utf8',
  });
  return { ok: status === 0, output: stdout + stderr };
}
