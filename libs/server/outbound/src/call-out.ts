import ky, { type BeforeRequestHook, isHTTPError, type RetryOptions } from 'ky';
import { withoutSecrets } from './failures';
import { fetchWhole, type OutsideReply, replyOf } from './reply';

const TIMEOUT_MS = 10_000;
const MAX_REPLY_BYTES = 16 * 2 ** 20;
const SERVER_ERRORS = Array.from({ length: 100 }, (_, index) => 500 + index);

/** For a call that does no harm if it arrives twice. It is sent again after silence, a 5xx or, with a pause, a 429. */
interface Repeat {
  readonly tries: number;
  /** Each pause is longer by this. `Retry-After` is followed up to `tries` times this. */
  readonly pauseMs: number;
}

export interface CallOptions {
  readonly method?: 'GET' | 'POST';
  readonly headers?: Record<string, string>;
  /** Made afresh for each try, as a signature with a nonce must be. */
  readonly headersOfTry?: () => Record<string, string>;
  readonly body?: string | URLSearchParams;
  /** For each try, up to the last byte of the reply. */
  readonly timeoutMs?: number;
  readonly maxBytes?: number;
  readonly signal?: AbortSignal;
  readonly repeat?: Repeat;
}

const retryOf = ({ tries, pauseMs }: Repeat): RetryOptions => ({
  limit: tries - 1,
  methods: ['get', 'post'],
  statusCodes: pauseMs > 0 ? [429, ...SERVER_ERRORS] : SERVER_ERRORS,
  retryOnTimeout: true,
  delay: (tried) => pauseMs * tried,
  maxRetryAfter: pauseMs * tries,
});

/** Answers with the last reply, whatever its status. It follows no redirect, which could carry a key to another host. */
export async function callOut(url: string, options: CallOptions = {}): Promise<OutsideReply> {
  const { headersOfTry, timeoutMs = TIMEOUT_MS, maxBytes = MAX_REPLY_BYTES, repeat, ...request } = options;
  const prepareTry: BeforeRequestHook = (copy, { signal }) => {
    for (const [name, value] of Object.entries(headersOfTry?.() ?? {})) copy.headers.set(name, value);
    // A repeat is a clone, and Node's clones stop hearing their signal after a garbage collection.
    return new Request(copy, { signal });
  };
  try {
    const response = await ky(url, {
      ...request,
      redirect: 'manual',
      timeout: timeoutMs,
      retry: repeat ? retryOf(repeat) : 0,
      hooks: { beforeRequest: [prepareTry] },
      fetch: (sent) => fetchWhole(sent as Request, maxBytes),
    });
    return await replyOf(response);
  } catch (error) {
    if (isHTTPError(error)) return replyOf(error.response);
    throw withoutSecrets(error);
  }
}
