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

/** A failure that brought no message of its own. */
export const unexplainedError = (status: number, cause: string): ApiError => ({
  status,
  code: 'REQUEST_FAILED',
  message: `Something went wrong: ${cause}`,
  params: { cause },
});

const textOf = (value: unknown): string | undefined => (typeof value === 'string' && value) || undefined;

export function errorFromReply({ status, statusText }: Response, body?: Record<string, unknown>): ApiError {
  const message = textOf(body?.message) ?? textOf(body?.errorMessage);
  if (!message) return { ...unexplainedError(status, `${status} ${statusText}`.trim()), body };
  return { status, code: textOf(body?.code), message, params: body?.params as ErrorParams | undefined, body };
}
