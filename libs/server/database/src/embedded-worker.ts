// The entry point of the thread that runs PGlite, which would otherwise block the server's event loop.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { isShortOfSpace } from './disk-space';
import { openDurablePglite } from './durable-pglite';
import { type FromWorker, isIdleAfter, message, replyTo, type ToWorker } from './embedded-messages';

const DONE: FromWorker = { reply: new Uint8Array() };

const port = parentPort as MessagePort;
const folder = workerData as string;
// PGlite swallows PostgreSQL's panic, and then spins for ever. This ends only the thread.
const pglite = await openDurablePglite(folder, () => process.exit(1));

let [keepsReserve, isReadOnly, isIdle] = [false, false, true];

/** PostgreSQL panics when it cannot write its log, so writes are refused while reads can still go on. */
async function followDiskSpace(): Promise<void> {
  if (isShortOfSpace(folder) === isReadOnly) return;
  isReadOnly = !isReadOnly;
  await replyTo(pglite, message('Q', `set default_transaction_read_only = ${isReadOnly}\0`));
}

async function run(request: ToWorker): Promise<FromWorker> {
  if (request === 'close') await pglite.close();
  else if (request === 'keep a reserve') keepsReserve = true;
  else {
    if (keepsReserve && isIdle) await followDiskSpace();
    const reply = await replyTo(pglite, request);
    isIdle = isIdleAfter(reply);
    return { reply };
  }
  return DONE;
}

let queue = Promise.resolve();
port.on('message', (request: ToWorker) => {
  queue = queue
    .then(() => run(request))
    .catch((error: unknown): FromWorker => ({ failure: String(error) }))
    .then((answer) => port.postMessage(answer));
});
port.postMessage(DONE);
