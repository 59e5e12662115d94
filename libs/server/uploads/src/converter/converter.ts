import { type ChildProcess, fork } from 'node:child_process';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Converted, Job, Reply } from './messages';

export interface ConverterLimits {
  readonly maxMs: number;
  readonly maxBytes: number;
}

export type Converter = (job: Job) => Promise<Converted>;

const IDLE_MS = 30_000;
/** Decoders do not give memory back, so a process that has grown by a large file is not used again. */
const REUSED_SHARE = 0.3;

/** A build has the entry point as JavaScript beside the server's bundle. Tests and tools run the source. */
const EXTENSION = extname(import.meta.url);

const startProcess = (maxBytes: number): ChildProcess =>
  fork(fileURLToPath(new URL(`converter-process${EXTENSION}`, import.meta.url)), [String(maxBytes)], {
    execArgv: EXTENSION === '.ts' ? ['--import', 'tsx'] : [],
    // It reads strangers' files, and needs none of the server's secrets.
    env: {},
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });

/** Null if the process was ended for its time or its memory. */
function ask(child: ChildProcess, job: Job, maxMs: number): Promise<Reply | null> {
  const timer = setTimeout(() => child.kill('SIGKILL'), maxMs);
  return new Promise<Reply | null>((resolve, reject) => {
    child.once('message', (reply: Reply) => resolve(reply));
    child.on('error', reject);
    child.once('exit', (status, signal) => {
      if (signal === 'SIGKILL' || signal === 'SIGABRT') resolve(null);
      else reject(new Error(`The file converter ended with ${signal ?? status}`));
    });
    // A process that ends before it has read the job is reported by its exit.
    child.send(job, () => undefined);
  }).finally(() => {
    clearTimeout(timer);
    for (const event of ['message', 'error', 'exit']) child.removeAllListeners(event);
  });
}

/** Gives each job a process to itself, and keeps that for a while for the next. The caller bounds how many run. */
export function createConverter({ maxMs, maxBytes }: ConverterLimits): Converter {
  const idle = new Map<ChildProcess, NodeJS.Timeout>();

  function take(): ChildProcess {
    for (const [child, timer] of idle) {
      clearTimeout(timer);
      idle.delete(child);
      if (child.connected) return child;
    }
    const child = startProcess(maxBytes);
    // While it works, the job's timer keeps the server alive. An idle one must not.
    child.unref();
    child.channel?.unref();
    return child;
  }

  function rest(child: ChildProcess): void {
    const retire = (): void => {
      idle.delete(child);
      child.kill();
    };
    idle.set(child, setTimeout(retire, IDLE_MS).unref());
  }

  return async (job) => {
    const child = take();
    const reply = await ask(child, job, maxMs);
    if (!reply) return { refusal: 'FILE_TOO_COMPLEX' };
    if (reply.memoryBytes < maxBytes * REUSED_SHARE) rest(child);
    else child.kill();
    return reply.converted;
  };
}
