import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import type { Socket } from 'node:net';
import { PRICES_NAMESPACE, type PricesAuth, SOCKET_PATH } from '@pavilion/contract';

const OPENED_AT_ONCE = 50;
const OPENING_MS = 60_000;
const EVENT = `42${PRICES_NAMESPACE},`;
const [DELTA, DELTAS] = [`${EVENT}["market_delta",`, `${EVENT}["market_deltas",`];

/** The bets are guests', so it takes a guest's token to hear of them. */
export interface Following {
  readonly gameIds: number[];
  readonly token: string;
}

export interface Listeners {
  /** How many deltas each socket has had. */
  readonly counts: number[];
  /** The deltas that the first socket has had. */
  readonly heard: unknown[];
  close(): void;
}

const deltasIn = (text: string): unknown[] =>
  (JSON.parse(text.slice(EVENT.length)) as unknown[]).slice(1).flat();

/** A short text frame. A client must mask what it sends, and a mask of zeros leaves it as it is. */
const frameOf = (text: string): Buffer =>
  Buffer.concat([Buffer.from([0x81, 0x80 | text.length, 0, 0, 0, 0]), Buffer.from(text)]);

/** Takes a stream of frames under 64 kB, in any pieces. */
function frameReader(onText: (text: string) => void): (chunk: Buffer) => void {
  let unread: Buffer = Buffer.alloc(0);
  return (chunk) => {
    unread = unread.length === 0 ? chunk : Buffer.concat([unread, chunk]);
    while (unread.length >= 2) {
      const start = unread.readUInt8(1) === 126 ? 4 : 2;
      if (unread.length < start) return;
      const end = start + (start === 4 ? unread.readUInt16BE(2) : unread.readUInt8(1));
      if (unread.length < end) return;
      onText(unread.toString('latin1', start, end));
      unread = unread.subarray(end);
    }
  };
}

/** Speaks just enough of socket.io to subscribe: thousands of real clients would take the CPU from the server. */
async function subscribe(
  port: number,
  { gameIds, token }: Following,
  onDelta: (text: string) => void,
): Promise<Socket> {
  const signal = AbortSignal.timeout(OPENING_MS);
  const upgrade = request({
    host: '127.0.0.1',
    port,
    path: `${SOCKET_PATH}?EIO=4&transport=websocket`,
    headers: {
      connection: 'upgrade',
      upgrade: 'websocket',
      'sec-websocket-version': '13',
      'sec-websocket-key': randomBytes(16).toString('base64'),
    },
  });
  const [, socket, head] = (await once(upgrade.end(), 'upgrade', { signal })) as [unknown, Socket, Buffer];
  const say = (text: string): void => void socket.write(frameOf(text));
  const read = frameReader((text) => {
    if (text.startsWith(DELTA) || text.startsWith(DELTAS)) onDelta(text);
    else if (text === '2') say('3');
    else if (text.startsWith('0'))
      say(`40${PRICES_NAMESPACE},${JSON.stringify({ gathers: true, token } satisfies PricesAuth)}`);
    else if (text.startsWith('40')) say(`${EVENT}1${JSON.stringify(['subscribe', { gameIds }])}`);
    else if (text.startsWith('43')) socket.emit('answer', text);
  });
  // A socket that fails later shows as missing deliveries.
  socket.on('data', read).on('error', () => undefined);
  read(head);
  const [answer] = (await once(socket, 'answer', { signal })) as [string];
  if (!answer.includes('"status":"success"')) throw new Error(`A subscription was refused: ${answer}`);
  return socket;
}

export async function openListeners(port: number, count: number, following: Following): Promise<Listeners> {
  const [sockets, heard]: [Socket[], unknown[]] = [[], []];
  const counts = Array.from({ length: count }, () => 0);
  const open = (index: number): Promise<Socket> =>
    subscribe(port, following, (text) => {
      counts[index] = (counts[index] ?? 0) + (text.startsWith(DELTA) ? 1 : deltasIn(text).length);
      if (index === 0) heard.push(...deltasIn(text));
    });
  while (sockets.length < count) {
    const length = Math.min(OPENED_AT_ONCE, count - sockets.length);
    sockets.push(...(await Promise.all(Array.from({ length }, (_, index) => open(sockets.length + index)))));
  }
  return { counts, heard, close: () => sockets.forEach((socket) => socket.destroy()) };
}
