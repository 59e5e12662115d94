import { once } from 'node:events';
import { connect } from 'node:net';

export interface Connection {
  /** Writes a whole HTTP request, and answers with the whole response. */
  ask(request: string): Promise<string>;
  close(): void;
}

const HEAD_END = '\r\n\r\n';

function isWhole(response: string): boolean {
  const headEnd = response.indexOf(HEAD_END);
  const length = /content-length: (\d+)/.exec(response)?.[1];
  return headEnd !== -1 && response.length >= headEnd + HEAD_END.length + Number(length);
}

/** A bare socket on loopback, because the load shares its cores with the server and an HTTP client would take a third of one. */
export async function openConnection(port: number): Promise<Connection> {
  const socket = connect({ host: '127.0.0.1', port, noDelay: true }).setEncoding('latin1');
  await once(socket, 'connect');
  let response = '';
  let waiting: { resolve(response: string): void; reject(error: Error): void } | undefined;
  socket.on('data', (text: string) => isWhole((response += text)) && waiting?.resolve(response));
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
