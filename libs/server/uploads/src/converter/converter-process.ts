// The entry point of the process that reads HEIC and PDF files. Their decoders hold a thread for seconds, and a
// small file can unpack to any size, which a worker thread's limits do not cover.
import { Worker } from 'node:worker_threads';
import type { Job, Reply } from './messages';

const [maxBytes] = process.argv.slice(2).map(Number);

// A thread of its own, since this one is busy just when it matters. It also ends a process whose server has died.
const WATCHDOG = `
  const server = process.ppid;
  setInterval(() => {
    if (process.memoryUsage.rss() > ${maxBytes} || process.ppid !== server) process.kill(process.pid, 'SIGKILL');
  }, 25);`;
new Worker(WATCHDOG, { eval: true, execArgv: [] }).unref();

async function answer({ kind, bytes }: Job): Promise<void> {
  const convert = kind === 'pdf' ? (await import('./pdf')).convertPdf : (await import('./heic')).convertHeic;
  const converted = await convert(bytes).catch(() => ({ refusal: 'FILE_DAMAGED' as const }));
  process.send?.({ converted, memoryBytes: process.memoryUsage.rss() } satisfies Reply);
}

process.on('message', (job: Job) => void answer(job));
