import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Client } from './client';

export const ROOT = resolve(import.meta.dirname, '../../../..');
export const DIST = resolve(ROOT, process.env.PAVILION_DIST || 'dist');

/** The folder of real recordings, where there is one. */
export const DATA = process.env.PAVILION_DATA ? resolve(process.env.PAVILION_DATA) : undefined;

export const ENCRYPTION_KEY = 'the-key-of-a-test-installation-and-no-other';

export interface CommandOptions {
  env?: Record<string, string | undefined>;
  /** Another build than this checkout's. */
  dist?: string;
}

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'pavilion-test-'));

/** Runs the built command with only the settings given, so that a developer's own never reach a test. */
export function spawnPavilion(args: string[], { env, dist = DIST }: CommandOptions = {}) {
  // It is too short-lived to repay the optimising of the embedded database's WebAssembly.
  const flags = ['--no-wasm-dynamic-tiering', '--no-wasm-tier-up'];
  const child = spawn(process.execPath, [...flags, join(dist, 'server/pavilion.js'), ...args], {
    cwd: tmpdir(),
    env: { PATH: process.env.PATH, ...(env?.DATABASE_URL && { ENCRYPTION_KEY }), ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const ended = once(child, 'close').then(([status]) => ({ status: status as number | null, ...output }));
  return { child, output, ended };
}

export const runPavilion = (args: string[], options?: CommandOptions) => spawnPavilion(args, options).ended;

/** `pavilion start` as a user runs it: the real clock, and the embedded database on disk unless `env` names another. */
export async function startBuiltServer(args: string[] = [], { env, dist }: CommandOptions = {}) {
  const scratch = env?.DATA_DIR || env?.DATABASE_URL ? undefined : scratchFolder();
  const { child, output, ended } = spawnPavilion(['start', ...args], {
    dist,
    env: { PORT: '0', DATA_DIR: scratch, ...env },
  });
  const port = await new Promise<number>((ready, fail) => {
    child.stdout.on('data', () => {
      const [, found] = /localhost:(\d+)[^]*to stop/.exec(output.stdout) ?? [];
      if (found) ready(Number(found));
    });
    void ended.then(({ stderr }) => fail(new Error(`The server did not start: ${stderr}`)));
  });
  return {
    port,
    output,
    url: (brandId?: string) => `http://${brandId ? `${brandId}.` : ''}localhost:${port}`,
    visitor: (brandId?: string) => new Client(port, brandId),
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      const result = await ended;
      if (scratch) rmSync(scratch, { recursive: true, force: true });
      return result;
    },
  };
}
