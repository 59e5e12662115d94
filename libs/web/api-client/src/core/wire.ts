export interface Address {
  /** With `:name` for each of `params`. */
  path: string;
  params?: Record<string, string | number>;
  /** Empty values and nulls are dropped. */
  query?: object;
}

const filledEntries = (values: object): [string, string][] =>
  Object.entries(values).flatMap(([name, value]) => ((value ?? '') === '' ? [] : [[name, String(value)]]));

export function addressOf({ path, params, query = {} }: Address): string {
  const url = path.replace(
    /\/:(\w+)/g,
    (_all, name: string) => `/${encodeURIComponent(params?.[name] ?? '')}`,
  );
  const search = String(new URLSearchParams(filledEntries(query)));
  return search ? `${url}${url.includes('?') ? '&' : '?'}${search}` : url;
}

function encoded(body: unknown): string | FormData | undefined {
  if (body === undefined || body instanceof FormData) return body;
  const given = Object.entries(body as object).filter(([, value]) => value !== null && value !== undefined);
  if (!given.some(([, value]) => value instanceof File)) return JSON.stringify(body);
  const form = new FormData();
  for (const [name, value] of given) form.append(name, value instanceof File ? value : String(value));
  return form;
}

/**
 * A body goes as JSON, or as multipart if it holds a file. Empty headers are dropped.
 * There is no `signal`: a bet that is slow may still be placed, so no call is ever aborted.
 */
export function initOf(method: string, content: unknown, headers: object): RequestInit {
  const body = encoded(content);
  const type = typeof body === 'string' ? 'application/json' : null;
  return { method, body, headers: Object.fromEntries(filledEntries({ 'Content-Type': type, ...headers })) };
}

/** The reply's body, under the name that the server gave it. */
export async function fileOf(response: Response): Promise<File> {
  const [, name = 'download'] =
    /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '') ?? [];
  const content = await response.blob();
  return new File([content], name, { type: content.type });
}
