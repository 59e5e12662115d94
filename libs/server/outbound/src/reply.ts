import { ReplyTooLargeError } from './failures';

export interface OutsideReply {
  readonly status: number;
  readonly headers: Headers;
  readonly body: Buffer;
  /** Undefined if the body is not JSON. */
  readonly json: unknown;
}

/** Undefined if it is not JSON. */
export function jsonOf(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}

/** Reads the body too, so that the time limit and the retries cover it. */
export async function fetchWhole(request: Request, maxBytes: number): Promise<Response> {
  const { status, headers, body } = await fetch(request);
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of (body ?? []) as AsyncIterable<Uint8Array>) {
    size += piece.length;
    if (size > maxBytes) throw new ReplyTooLargeError(`the reply is larger than ${maxBytes} bytes`);
    pieces.push(piece);
  }
  return new Response(size > 0 ? Buffer.concat(pieces) : null, { status, headers });
}

export async function replyOf(response: Response): Promise<OutsideReply> {
  const body = Buffer.from(await response.arrayBuffer());
  return { status: response.status, headers: response.headers, body, json: jsonOf(body) };
}
