// The entry point of the thread that runs PGlite, which would otherwise block the server's event loop.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { openDurablePglite } from './durable-pglite';
import { type FromWorker, replyTo, type ToWorker } from './embedded-messages';

const DONE: FromWorker = { reply: new Uint8Array() };

const port = parentPort as MessagePort;
const pglite = await openDurablePglite(workerData as string);

async function run(request: ToWorker): Promise<FromWorker> {
  if (request !== 'close') return { reply: await replyTo(pglite, request) };
  await pglite.close();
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
