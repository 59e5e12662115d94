import { type ErrorCode, errorMessage, type ErrorParams, ERRORS } from '@pavilion/contract';
import { matchPath } from 'react-router-dom';

export interface ApiCall {
  method: string;
  /** Without the base or the query. */
  path: string;
  params: Record<string, string | undefined>;
  query: Record<string, string>;
  headers: Record<string, string>;
  body: unknown;
}

type Answer = object | string | number | boolean | null | undefined;

/**
 * Keyed as `GET /bet/matches/:gameId`. A value is the reply's `data`, or a whole Response,
 * or a function of the call that gives either.
 */
export type ApiHandlers = Record<string, Answer | ((call: ApiCall) => Answer)>;

export interface MockApi {
  fetch: (url: string, options: RequestInit) => Promise<Response>;
  /** Adds handlers, or replaces them. */
  on(handlers: ApiHandlers): void;
  /** The calls so far, or only those to one route, named as its handler is. */
  calls(route?: string): ApiCall[];
}

export const API_URL = '/api';

/** A refusal as the server sends it. */
export function failure(code: ErrorCode, params?: ErrorParams): Response {
  const [status] = ERRORS[code];
  const message = errorMessage(code, params);
  return Response.json({ error: true, code, message, params }, { status });
}

/** A handler that never answers, to show a view while it loads. */
export const never = (): Promise<never> => new Promise(() => undefined);

function paramsOf(route: string, { method, path }: ApiCall): ApiCall['params'] | undefined {
  const [routeMethod, pattern = ''] = route.split(' ');
  return routeMethod === method ? matchPath(pattern, path)?.params : undefined;
}

export function createMockApi(initial: ApiHandlers): MockApi {
  const handlers = { ...initial };
  const calls: ApiCall[] = [];

  async function fetch(address: string, { method = 'GET', headers, body }: RequestInit): Promise<Response> {
    const url = new URL(address, 'http://localhost');
    const call: ApiCall = {
      method,
      path: url.pathname.replace(API_URL, ''),
      params: {},
      query: Object.fromEntries(url.searchParams),
      headers: headers as ApiCall['headers'],
      body: typeof body === 'string' ? JSON.parse(body) : body,
    };
    calls.push(call);

    const route = [`${method} ${call.path}`, ...Object.keys(handlers)].find(
      (each) => each in handlers && paramsOf(each, call),
    );
    if (!route) return failure('NOT_FOUND');
    call.params = paramsOf(route, call) ?? {};
    const handler = handlers[route];
    const answer = await (typeof handler === 'function' ? handler(call) : handler);
    return answer instanceof Response ? answer.clone() : Response.json({ data: answer });
  }

  return {
    fetch,
    on: (more) => void Object.assign(handlers, more),
    calls: (route) => calls.filter((call) => !route || paramsOf(route, call)),
  };
}
