import { once } from 'node:events';
import { createServer as createHttpServer, type IncomingMessage } from 'node:http';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { createInterface } from 'node:readline';

export interface Call {
  url: URL;
  headers: IncomingMessage['headers'];
  body: string;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  json?: unknown;
}

/** A web service on this machine that answers as `answer` says, and keeps its calls. */
export async function startService(answer: (call: Call) => Reply) {
  const calls: Call[] = [];
  const server = createHttpServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    const call = { url: new URL(request.url!, 'http://127.0.0.1'), headers: request.headers, body };
    calls.push(call);
    const { status = 200, headers, json } = answer(call);
    response.writeHead(status, { connection: 'close', ...headers }).end(JSON.stringify(json));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    calls,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: () => void server.close(),
  };
}

/** Betfair's stream on this machine. It checks the session and the subscription; the test says what follows. */
export async function startStream(now: () => number) {
  let socket: Socket | undefined;
  const stream = {
    url: '',
    session: 'first',
    isSubscribed: false,
    connections: 0,
    heard: [] as any[],
    write: (text: string) => void socket?.write(text),
    send: (message: object) =>
      stream.write(`${JSON.stringify({ op: 'mcm', id: 2, pt: now(), ...message })}\r\n`),
    drop() {
      stream.isSubscribed = false;
      socket?.destroy();
    },
    stop() {
      stream.drop();
      server.close();
    },
  };

  function answer({ op, id, appKey, session }: any) {
    if (op === 'authentication' && (appKey !== 'app' || session !== stream.session)) {
      stream.send({ op: 'status', id, statusCode: 'FAILURE', errorCode: 'INVALID_SESSION_INFORMATION' });
      return void socket?.end();
    }
    stream.send({ op: 'status', id, statusCode: 'SUCCESS' });
    if (op === 'marketSubscription') stream.isSubscribed = true;
  }

  const server = createServer((accepted) => {
    socket = accepted.setNoDelay();
    stream.connections++;
    stream.isSubscribed = false;
    accepted.on('close', () => socket === accepted && (stream.isSubscribed = false));
    createInterface(accepted)
      .on('error', () => accepted.destroy())
      .on('line', (line) => answer(stream.heard[stream.heard.push(JSON.parse(line)) - 1]));
    stream.write('{"op":"connection","connectionId":"1"}\r\n');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  stream.url = `tcp://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return stream;
}
