import { once } from 'node:events';
import { realpath, rm, writeFile } from 'node:fs/promises';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { UsageError } from '@pavilion/runtime';
import { sha256 } from '@pavilion/vault';
import type { Pavilion } from '../../pavilion';
import { writeLiveBackup } from '../../secrets/live-backup';
import type { Settings } from '../../settings';
import { CONTROL_HOST, type ControlFile, controlFileIn, type ControlReply } from './control-file';
import type { Host } from './host';
import { perform, type TaskCall } from './tasks';

function serverHost({ platform, services }: Pavilion, settings: Settings, signal: AbortSignal): Host {
  const { database, clock } = platform;
  return {
    database: { ...database, snapshot: database.snapshotApart },
    now: () => clock.date(),
    writeBackup: (file) => writeLiveBackup(database, settings, file, signal),
    withBasics: (work) => work(platform),
    withBrands: (work) => work(services.brands, platform),
  };
}

/** Does commands' work for whoever can read the data folder's control file. Returns the stop. */
export async function serveTasks(pavilion: Pavilion, settings: Settings): Promise<() => Promise<void>> {
  const { random, log } = pavilion.platform;
  const [token, file] = [random.token(), controlFileIn(settings.DATA_DIR)];
  const inHand = new Set<Promise<unknown>>();

  async function answer(request: IncomingMessage, signal: AbortSignal): Promise<ControlReply> {
    try {
      return {
        result: await perform(serverHost(pavilion, settings, signal), (await json(request)) as TaskCall),
      };
    } catch (error) {
      if (error instanceof UsageError) return { refusal: error.message };
      if (!signal.aborted) log.error({ err: error }, "a command's work failed");
      return { refusal: `The running server could not do it: ${(error as Error).message}` };
    }
  }

  const server = createServer((request, response) => {
    if (sha256(request.headers.authorization ?? '') !== sha256(token))
      return void response.writeHead(401, { connection: 'close' }).end();
    // A command that is interrupted takes its backup with it.
    const left = new AbortController();
    response.on('close', () => left.abort());
    const work = answer(request, left.signal).then((reply) => response.end(JSON.stringify(reply)));
    inHand.add(work);
    void work.finally(() => inHand.delete(work));
  });

  try {
    await once(server.listen(0, CONTROL_HOST), 'listening');
    const { port } = server.address() as AddressInfo;
    const control: ControlFile = { pid: process.pid, port, token, folder: await realpath(settings.DATA_DIR) };
    // Made afresh, since an existing file would keep its permissions.
    await rm(file, { force: true });
    await writeFile(file, JSON.stringify(control), { mode: 0o600, flag: 'wx' });
  } catch (error) {
    log.warn({ err: error }, 'commands cannot reach this server, so they need it stopped');
  }

  return async () => {
    server.close();
    server.closeAllConnections();
    await Promise.all([...inHand, rm(file, { force: true }).catch(() => undefined)]);
  };
}
