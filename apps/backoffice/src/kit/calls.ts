import {
  addressOf,
  type ApiError,
  type OpenKeys,
  type PageTurns,
  type Reply,
  sendOnce,
  subjectOf,
  useHasLeft,
  usePager,
} from '@pavilion/api-client/core';
import { isKeyedStaffPost } from '@pavilion/contract';
import { showToast } from '@pavilion/ui-kit';
import { useState } from 'react';
import { useCloser, useMoneyKeys } from './money-keys';
import type {
  DataOf,
  GetArgs,
  GetPath,
  KeyedPath,
  ListPath,
  PagedPath,
  PostArgs,
  PostPath,
  RowOf,
} from './route-types';
import { type Call, urlOf } from './send';
import { useStaff } from './staff';
import { api } from './store';

const PAGE_SIZE = 25;

export interface Query<Data> {
  /** Undefined until the first reply for these arguments. */
  data: Data | undefined;
  error: ApiError | undefined;
  isFetching: boolean;
  refetch: () => void;
}

export interface GetOptions {
  skip?: boolean;
  /** Fetches again this often while the tab is in front. */
  pollMs?: number;
  /** Shows nothing from an earlier visit, for a record that `useQuietPost` changes. */
  isAfresh?: boolean;
}

export function useGet<Path extends GetPath>(
  path: Path,
  args?: GetArgs<Path>,
  { skip, pollMs, isAfresh }: GetOptions = {},
): Query<DataOf<'GET', Path>> {
  const { currentData, error, isFetching, refetch } = api.endpoints[isAfresh ? 'getAfresh' : 'get'].useQuery(
    { method: 'GET', url: urlOf(path, args) },
    { skip, pollingInterval: pollMs, skipPollingIfUnfocused: true },
  );
  return {
    data: currentData as DataOf<'GET', Path> | undefined,
    error: error as ApiError | undefined,
    isFetching,
    refetch: () => void refetch(),
  };
}

/** It resolves with the reply's data, or rejects with an `ApiError`. */
type Post<Path> = (args: PostArgs<Path>) => Promise<DataOf<'POST', Path>>;

const postOf = (path: string, args: { body?: unknown }): Call => ({
  method: 'POST',
  url: addressOf({ path, ...args }),
  body: args.body,
});

function usePostWith<Path extends PostPath>(
  path: Path,
  keys: OpenKeys,
  { user = '', isQuiet = false } = {},
): Post<Path> {
  const [post] = api.endpoints[isQuiet ? 'quiet' : 'post'].useMutation();
  const closer = useCloser();
  const hasLeft = useHasLeft();
  return async (args) => {
    const call = postOf(path, args);
    if (!isKeyedStaffPost(path)) return post(call).unwrap() as ReturnType<Post<Path>>;
    const outcome = await sendOnce(keys, {
      send: async (idempotencyKey) =>
        (await post({ ...call, idempotencyKey })) as Reply<DataOf<'POST', Path>>,
      subject: subjectOf(user, call.url),
      mayRepeat: true,
      ...closer(),
      ...(isQuiet && { tell: () => undefined }),
    });
    if (outcome?.step === 'done') return outcome.data;
    if (outcome && hasLeft()) showToast({ kind: 'error', message: outcome.error.message });
    return Promise.reject(
      outcome?.error ?? new Error('The last request is still on its way. Wait for its answer.'),
    );
  };
}

/** Repeats a request whose reply was lost, under a key that lasts as long as the component. See `sendOnce`. */
export function usePost<Path extends Exclude<PostPath, KeyedPath>>(path: Path): Post<Path> {
  const [keys] = useState<OpenKeys>(() => new Map());
  return usePostWith(path, keys);
}

/** For what is saved while someone types: nothing is fetched again, and no tap is held back. */
export function useQuietPost<Path extends Exclude<PostPath, KeyedPath>>(path: Path): Post<Path> {
  const [keys] = useState<OpenKeys>(() => new Map());
  return usePostWith(path, keys, { isQuiet: true });
}

/** Reads a route once, outside of rendering. */
export function useRead<Path extends GetPath>(
  path: Path,
): (args: GetArgs<Path>) => Promise<DataOf<'GET', Path>> {
  const [read] = api.useQuietMutation();
  return (args) => read({ method: 'GET', url: urlOf(path, args) }).unwrap() as Promise<DataOf<'GET', Path>>;
}

/** For a route that moves money, which needs a `/close` beside it. */
export function usePostOnce<Path extends KeyedPath>(path: Path): Post<Path> {
  return usePostWith(path, useMoneyKeys(), { user: useStaff().username });
}

/** Fetches a file with the staff token. The address is under /api, as `urlOf` makes it. */
export function useFileFetch(): (url: string) => Promise<Reply<File>> {
  const [fetchFile] = api.useFileMutation();
  return async (url) => (await fetchFile({ method: 'GET', url })) as Reply<File>;
}

/** For a file that is given only against a body, such as a password. It rejects with an `ApiError`. */
export function useFilePost<Path extends PostPath>(path: Path): (args: PostArgs<Path>) => Promise<File> {
  const [fetchFile] = api.useFileMutation();
  return (args) => fetchFile(postOf(path, args)).unwrap() as Promise<File>;
}

export interface Paged<Row> extends Query<readonly Row[]>, PageTurns {
  /** Changes with the filter and the page. */
  address?: string;
  /** From `useList`, for `ListTools`. */
  tools?: { dated?: string; hasDays: boolean; timeZone: string; exportUrl?: string };
}

/** One page of a list that pages by key. A change of filter returns to the first. */
export function usePaged<Path extends PagedPath | ListPath>(
  path: Path,
  args?: GetArgs<Path>,
  options?: GetOptions,
): Paged<RowOf<Path>> {
  const { cursor, turns } = usePager(urlOf(path, args));
  const query = { limit: PAGE_SIZE, ...(args?.query as object), cursor };
  const { data, ...rest } = useGet(path, { ...args, query } as GetArgs<Path>, options);
  const page: unknown = Array.isArray(data) ? { items: data } : (data ?? {});
  const { items, nextCursor } = page as { items?: RowOf<Path>[]; nextCursor?: string | null };
  return {
    ...rest,
    address: urlOf(path, { ...args, query } as GetArgs<Path>),
    data: items,
    ...turns(nextCursor),
  };
}
