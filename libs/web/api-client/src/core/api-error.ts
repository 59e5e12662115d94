import type { ErrorParams } from '@pavilion/contract';

export interface ApiError {
  /** The HTTP status, or 0 when no reply came: the call may or may not have taken effect. */
  status: number;
  code?: string;
  message: string;
  params?: ErrorParams;
  /** The reply, whole, when it was JSON. */
  body?: Record<string, unknown>;
}

export type Reply<Data> = { data: Data; error?: undefined } | { data?: undefined; error: ApiError };

export const isApiError = (value: unknown): value is ApiError =>
  typeof (value as ApiError | undefined)?.status === 'number';

/** A failure that brought no message of its own. The browser's words for it are English, and mean nothing to a player. */
export function unexplainedError(status: number): ApiError {
  const [code, cause] =
    status === 0
      ? ['NO_CONNECTION', 'the site could not be reached. Check your connection']
      : status < 300
        ? ['REPLY_UNREADABLE', "the site's answer could not be read"]
        : ['REQUEST_FAILED', `the site answered with error ${status}`];
  return { status, code, message: `Something went wrong: ${cause}.`, params: { status } };
}

const textOf = (value: unknown): string | undefined => (typeof value === 'string' && value) || undefined;

export function errorFromReply({ status }: Response, body?: Record<string, unknown>): ApiError {
  const message = textOf(body?.message) ?? textOf(body?.errorMessage);
  if (!message) return { ...unexplainedError(status), body };
  return { status, code: textOf(body?.code), message, params: body?.params as ErrorParams | undefined, body };
}
