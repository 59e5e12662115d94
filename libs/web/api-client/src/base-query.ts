import { type Connection, notify } from '@pavilion/app-kit';
import { selectToken, type SessionState, signedOut, siteClosed } from '@pavilion/session';
import type { BaseQueryFn } from '@reduxjs/toolkit/query';
import { type ApiError, errorFromReply, type Reply, unexplainedError } from './core/api-error';
import { fileOf } from './core/wire';
import { type ApiRequest, type FetchOptions, isExternal, optionsOf, urlOf } from './request';

/** The store's extra thunk argument. */
export interface ApiEnvironment {
  connection: Connection;
  fetch: (url: string, options: FetchOptions) => Promise<Response>;
}

function parseJson(text: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return undefined;
  }
}

async function send(
  request: ApiRequest,
  environment: ApiEnvironment,
  token: string | null,
): Promise<Reply<unknown>> {
  const { connection, fetch } = environment;
  try {
    const response = await fetch(urlOf(request, connection), optionsOf(request, connection, token));
    if (request.wantsFile && response.ok) return { data: await fileOf(response) };
    const body = parseJson((await response.text()) || '{}');
    if (!response.ok) return { error: errorFromReply(response, body) };
    if (!body) return { error: unexplainedError(response.status) };

    const data = (isExternal(request) ? (body.data ?? body) : body.data) ?? '';
    if (data !== '') return { data };
    console.warn('Something unexpected happened');
    return { data: undefined };
  } catch {
    return { error: unexplainedError(0) };
  }
}

export const baseQuery: BaseQueryFn<ApiRequest, unknown, ApiError> = async (request, store) => {
  const currentToken = (): string | null => selectToken(store.getState() as SessionState);
  const token = currentToken();
  const outcome = await send(request, store.extra as ApiEnvironment, token);
  if (!outcome.error) return outcome;

  // A late refusal of the last player's call must not reach the next one.
  if (token && token !== currentToken()) return outcome;

  const { status, code, message, params, body } = outcome.error;
  const endsSession = token && status === 401 && body?.error === true && !isExternal(request);
  if (endsSession) store.dispatch(signedOut('forced'));
  if (code === 'BRAND_NOT_LIVE') store.dispatch(siteClosed());
  else if (!request.quiet) notify({ kind: 'error', code, message, params });
  return outcome;
};
