import { Agent, request } from 'node:http';
import { io, type Socket } from 'socket.io-client';
import { failIfIdle } from './idle-areas';

export interface Answer {
  status: number;
  headers: Record<string, any>;
  /** The whole body: `{data}`, `{error, code, message}` or text. */
  body: any;
  data: any;
  code: string | undefined;
  bytes: Buffer;
}

type Headers = Record<string, string>;

const agent = new Agent({ keepAlive: false });

/** Talks to a server over loopback as one caller of one brand. `fetch` would not let it set Host. */
export class Client {
  constructor(
    readonly port: number,
    readonly brandId?: string,
    readonly token?: string,
  ) {}

  as(token: string | undefined) {
    return new Client(this.port, this.brandId, token);
  }

  /** Paths are under /api. */
  get(path: string, headers?: Headers) {
    return this.send('GET', `/api${path}`, undefined, headers);
  }

  post(path: string, body?: unknown, headers?: Headers) {
    return this.send('POST', `/api${path}`, body === undefined ? undefined : JSON.stringify(body), {
      ...(body !== undefined && { 'content-type': 'application/json' }),
      ...headers,
    });
  }

  /** A multipart form. A Buffer is sent as a file, and what is undefined is left out. */
  async postForm(
    path: string,
    fields: Record<string, string | number | Buffer | undefined>,
    headers?: Headers,
  ) {
    const form = new FormData();
    for (const [name, value] of Object.entries(fields)) {
      if (Buffer.isBuffer(value)) form.append(name, new Blob([new Uint8Array(value)]), `${name}.bin`);
      else if (value !== undefined) form.append(name, String(value));
    }
    const encoded = new Response(form);
    return this.postRaw(path, Buffer.from(await encoded.arrayBuffer()), {
      'content-type': encoded.headers.get('content-type')!,
      ...headers,
    });
  }

  /** Exactly these bytes, as a signed webhook sends them. */
  postRaw(path: string, body: string | Buffer, headers?: Headers) {
    return this.send('POST', `/api${path}`, body, { 'content-type': 'application/json', ...headers });
  }

  /** The `data` of a call that must succeed. */
  async ok(method: 'get' | 'post', path: string, body?: unknown) {
    const answer = await (method === 'get' ? this.get(path) : this.post(path, body));
    if (answer.status !== 200)
      throw new Error(`${path} answered ${answer.status}: ${JSON.stringify(answer.body)}`);
    return answer.data;
  }

  async send(method: string, path: string, text?: string | Buffer, extra?: Headers): Promise<Answer> {
    const headers = { host: this.host, ...(this.token && { authorization: this.token }), ...extra };
    const answer = await new Promise<Answer>((resolve, reject) => {
      request({ host: '127.0.0.1', port: this.port, method, path, headers, agent }, async (response) => {
        const bytes = Buffer.concat(await response.toArray().catch(() => []));
        const raw = bytes.toString();
        const body = raw && response.headers['content-type']?.includes('json') ? JSON.parse(raw) : raw;
        resolve({
          status: response.statusCode!,
          headers: response.headers,
          body,
          data: body.data,
          code: body.code,
          bytes,
        });
      })
        .on('error', reject)
        .end(text);
    });
    if (answer.status === 404) await failIfIdle(path, () => this.get('/openapi.json'));
    return answer;
  }

  /** Resolves once connected, with every event heard in `heard`. Rejects with the connect_error. */
  socket(
    namespace: '/' | '/prices' = '/',
    transport = 'websocket',
  ): Promise<Socket & { heard: (event: string) => any[] }> {
    const socket = io(`http://127.0.0.1:${this.port}${namespace}`, {
      path: '/public/',
      transports: [transport],
      auth: { token: this.token },
      extraHeaders: { origin: `http://${this.host}` },
      forceNew: true,
      reconnection: false,
    });
    const events: [string, unknown][] = [];
    socket.onAny((event, payload) => events.push([event, payload]));
    const heard = (event: string) => events.filter(([name]) => name === event).map(([, payload]) => payload);
    return new Promise((resolve, reject) => {
      socket.on('connect', () => resolve(Object.assign(socket, { heard })));
      socket.on('connect_error', (error) => {
        socket.close();
        reject(error);
      });
    });
  }

  private get host() {
    return `${this.brandId ? `${this.brandId}.` : ''}localhost:${this.port}`;
  }
}

/** Waits for something that a push or another process will bring about. */
export async function eventually<Result>(
  check: () => Result | Promise<Result>,
  timeoutMs = 20_000,
): Promise<Result> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
  }
}
