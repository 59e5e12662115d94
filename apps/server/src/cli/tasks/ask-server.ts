import { once } from 'node:events';
import { readFile, realpath } from 'node:fs/promises';
import { type IncomingMessage, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { codeOf, UsageError } from '@pavilion/runtime';
import { CONTROL_HOST, type ControlFile, controlFileIn, type ControlReply } from './control-file';
import type { TaskCall } from './tasks';

/** Undefined while the folder is held by another command, or by a server that is still starting. */
export async function findServer(dataDir: string): Promise<ControlFile | undefined> {
  try {
    const server = JSON.parse(await readFile(controlFileIn(dataDir), 'utf8')) as ControlFile;
    // A killed server leaves its file behind, and anyone may have its port by now. Signal 0 only asks.
    process.kill(server.pid, 0);
    return server.folder === (await realpath(dataDir)) ? server : undefined;
  } catch (error) {
    if (codeOf(error) !== 'EACCES') return undefined;
    throw new UsageError(
      `A server holds ${dataDir}, and only the user that it runs as can ask it to do this.`,
    );
  }
}

/** Not by `fetch`, which gives up on an answer after five minutes. */
export async function askServer({ port, token }: ControlFile, call: TaskCall): Promise<unknown> {
  let reply: ControlReply;
  try {
    const asking = request({
      host: CONTROL_HOST,
      port,
      method: 'POST',
      headers: { authorization: token },
      agent: false,
    });
    const [response] = (await once(asking.end(JSON.stringify(call)), 'response')) as [IncomingMessage];
    reply = (await json(response)) as ControlReply;
  } catch (error) {
    throw new UsageError(
      `The server that holds the database gave no answer (${codeOf(error) ?? 'unreadable'}). Check whether the work was done before you repeat it.`,
    );
  }
  if ('refusal' in reply) throw new UsageError(reply.refusal);
  return reply.result;
}
