import { Agent, type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';

export interface Call {
  readonly method: 'GET' | 'POST';
  /** Under /api. */
  readonly path: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string | Buffer;
}

export interface Answer<Data = unknown> {
  readonly status: number;
  readonly text: string;
  readonly data: Data;
  readonly code: string | undefined;
}

const agent = new Agent({ keepAlive: true });

/** One try, on loopback. Rejects if no whole answer comes. */
export async function send<Data>(port: number, call: Call, signal?: AbortSignal): Promise<Answer<Data>> {
  const { method, path, headers, body } = call;
  const options = { host: '127.0.0.1', port, method, path: `/api${path}`, headers, agent, signal };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(options, resolve).on('error', reject).end(body);
  });
  const whole = await text(response);
  const { data, code } = JSON.parse(whole) as { data: Data; code?: string };
  return { status: response.statusCode ?? 0, text: whole, data, code };
}

/** The `data` of a call that must succeed. */
export async function dataOf<Data>(port: number, call: Call, signal?: AbortSignal): Promise<Data> {
  const { status, data, text } = await send<Data>(port, call, signal);
  if (status !== 200) throw new Error(`${call.path} answered ${status}: ${text}`);
  return data;
}

export const getCall = (path: string, headers?: Call['headers']): Call => ({ method: 'GET', path, headers });

export const jsonCall = (path: string, body: object, headers?: Call['headers']): Call => ({
  method: 'POST',
  path,
  headers: { ...headers, 'content-type': 'application/json' },
  body: JSON.stringify(body),
});

export async function formCall(
  path: string,
  fields: Record<string, string | Blob>,
  headers?: Call['headers'],
): Promise<Call> {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  const encoded = new Response(form);
  const type = encoded.headers.get('content-type') ?? '';
  return {
    method: 'POST',
    path,
    headers: { ...headers, 'content-type': type },
    body: Buffer.from(await encoded.arrayBuffer()),
  };
}
