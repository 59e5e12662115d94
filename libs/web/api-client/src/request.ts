import type { Connection } from '@pavilion/app-kit';
import { type Address, addressOf, initOf } from './core/wire';

/** Its path is under the API's base, or a whole address on another service, which is sent no token. */
export interface ApiRequest extends Address {
  method?: 'GET' | 'POST';
  body?: unknown;
  /** A failure shows no toast. The caller gets the error either way. */
  quiet?: boolean;
  idempotencyKey?: string;
  /** Our own server's extras, which another provider is never sent. */
  headers?: Record<string, string | null | undefined>;
  /** Hears how much of a body with a file has been sent, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** The data is a File. Set by `fetchFile`. */
  wantsFile?: boolean;
}

export type FetchOptions = RequestInit & Pick<ApiRequest, 'onProgress'>;

export const isExternal = ({ path }: ApiRequest): boolean => /^https?:\/\//.test(path);

export const urlOf = (request: ApiRequest, { apiUrl }: Connection): string =>
  (isExternal(request) ? '' : apiUrl) + addressOf(request);

export function optionsOf(request: ApiRequest, connection: Connection, token: string | null): FetchOptions {
  const { method = 'GET', body, onProgress } = request;
  const headers = {
    Authorization: token,
    refererLocal: connection.isDevelopment ? location.origin : null,
    ...(!connection.isProviderMode && { ...request.headers, 'Idempotency-Key': request.idempotencyKey }),
  };
  const init = initOf(method, body, isExternal(request) ? {} : headers);
  return onProgress && init.body instanceof FormData ? { ...init, onProgress } : init;
}
