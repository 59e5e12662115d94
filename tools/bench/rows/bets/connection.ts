import { once } from 'node:events';
import { connect } from 'node:net';

interface Connection {
  /** Writes a whole HTTP request, and answers with the whole response. A refusal throws. */
  ask(request: string): Promise<string>;
  close(): void;
}

const HEAD_END = '\r\n\r\n';

/** The head is left open, for one more header. */
export function betRequest(bet: object, token: string): [head: string, body: string] {
  const body = JSON.stringify(bet);
  const head = [
    'POST /api/bet/match/odds HTTP/1.1',
    'host: localhost',
    `authorization: ${token}`,
    'content-type: application/json',
    `content-length: ${body.length}`,
  ];
  return [head.join('\r\n'), body];
}

function isWhole(response: string): boolean {
  const headEnd = response.indexOf(HEAD_END);
  const length = /content-length: (\d+)/.exec(response)?.[1];
  return headEnd !== -1 && response.length >= headEnd + HEAD_END.length + Number(length);
}

/** A bare socket on loopback, because the load shares its cores with the server and an HTTP client would take a third of one. */
async function openConnection(port: number): Promise<Connection> {
  const socket = connect({ host: '127.0.0.1', port, noDelay: true }).setEncoding('latin1');
  await once(socket, 'connect');
  let response = '';
  let waiting: { resolve(response: string): void; reject(error: Error): void } | undefined;
  socket.on('data', (text: string) => {
    if (!isWhole((response += text))) return;
    if (response.startsWith('HTTP/1.1 200')) waiting?.resolve(response);
    else waiting?.reject(new Error(`A bet was refused: ${response.split('\r\n').at(-1)}`));
  });
  socket.on('error', (error) => waiting?.reject(error));
  socket.on('close', () => waiting?.reject(new Error('The server closed a connection')));
  return {
    ask: (request) =>
      new Promise((resolve, reject) => {
        [response, waiting] = ['', { resolve, reject }];
        socket.write(request);
      }),
    close: () => void socket.destroy(),
  };
}

/** Opens that many connections. What it returns does the work on all of them at once, and closes them. */
export async function openConnections(
  port: number,
  count: number,
): Promise<(work: (connection: Connection) => Promise<void>) => Promise<unknown>> {
  const connections = await Promise.all(Array.from({ length: count }, () => openConnection(port)));
  return (work) =>
    Promise.all(connections.map(work)).finally(() => connections.forEach((each) => each.close()));
}
