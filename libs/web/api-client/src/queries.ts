import type { AppDispatch, AppThunk, SessionState } from '@pavilion/session';
import type { UnknownAction } from '@reduxjs/toolkit';
import type { TypedUseInfiniteQuery, TypedUseQuery, TypedUseQueryState } from '@reduxjs/toolkit/query/react';
import { api, EVERYTHING } from './api';
import type { baseQuery } from './base-query';
import { call } from './call';
import type { Reply } from './core/api-error';
import type { ApiRequest } from './request';

type BaseQuery = typeof baseQuery;

export interface Query<Args, Data> {
  useQuery: TypedUseQuery<Data, Args, BaseQuery>;
  useQueryState: TypedUseQueryState<Data, Args, BaseQuery>;
  /** A thunk that asks afresh, and leaves the cache alone. */
  read(args: Args): AppThunk<Promise<Reply<Data>>>;
  /** A selector of what the cache holds. */
  cached(args: Args): (state: SessionState) => Data | undefined;
  /** An action that puts data in the cache. */
  put(args: Args, data: Data): UnknownAction;
}

export interface GrowingList<Args, Page> {
  useInfiniteQuery: TypedUseInfiniteQuery<Page, Args, object, BaseQuery>;
}

interface CacheOptions<Tag = string> {
  provides?: readonly Tag[];
  /** In seconds. */
  keepUnusedDataFor?: number;
  /** It is not fetched again when the network, the socket or the tab comes back. */
  skipsCatchUp?: boolean;
}

export interface QueryOptions<Tag, Args, Wire, Data> extends CacheOptions<Tag> {
  /** Completes what another provider sends, or picks from the reply. */
  transform?: (data: Wire, args: Args) => Data;
  /** Hears each answer that goes to the cache. */
  onData?: (data: NoInfer<Data>, dispatch: AppDispatch) => void;
  /** Follows `nextCursor` to the end, and gives all the `items` as one page. */
  everyPage?: boolean;
}

export interface ListOptions<Tag, Page, PageQuery> extends CacheOptions<Tag> {
  /** What to add to the query for the page after this one, if there is one. By default, its cursor. */
  next?: (page: Page, asked: Partial<PageQuery>) => Partial<PageQuery> | undefined;
}

interface CursorPage {
  items: unknown[];
  nextCursor?: string | null;
}

/** `address` is asked in place of the route: a whole address on another service. */
type Args = (Omit<ApiRequest, 'path'> & { address?: string }) | undefined;

const requestOf = (path: string, args: Args, page?: object): ApiRequest => ({
  ...args,
  path: args?.address ?? path,
  query: { ...args?.query, ...page },
  quiet: true,
});

const afterCursor = ({ nextCursor }: CursorPage): object | undefined =>
  nextCursor ? { cursor: nextCursor } : undefined;

const tagsOf = ({ provides = [], skipsCatchUp }: CacheOptions): readonly string[] =>
  skipsCatchUp ? provides : [...provides, EVERYTHING];

let defined = 0;

/** One route may have several endpoints, each with its own tags and shape. */
const nameFor = (path: string): 'endpoint' => `${path} ${++defined}` as 'endpoint';

export function defineQuery(
  path: string,
  options: QueryOptions<string, Args, unknown, unknown> = {},
): Query<Args, unknown> {
  const { keepUnusedDataFor, transform, onData, everyPage } = options;
  const name = nameFor(path);
  const { endpoints, util } = api.injectEndpoints({
    endpoints: (build) => ({
      [name]: build.query<unknown, Args>({
        providesTags: tagsOf(options),
        keepUnusedDataFor,
        async queryFn(args, _store, _options, send) {
          let reply = await send(requestOf(path, args));
          while (everyPage && reply.data && afterCursor(reply.data as CursorPage)) {
            const soFar = reply.data as CursorPage;
            reply = await send(requestOf(path, args, afterCursor(soFar)));
            (reply.data as CursorPage | undefined)?.items.unshift(...soFar.items);
          }
          return reply.error || !transform ? reply : { data: transform(reply.data, args) };
        },
        async onQueryStarted(_args, { dispatch, queryFulfilled }) {
          const reply = await queryFulfilled.catch(() => null);
          if (reply) onData?.(reply.data, dispatch);
        },
      }),
    }),
  });
  const { useQuery, useQueryState, select } = endpoints[name];
  return {
    useQuery,
    useQueryState,
    read: (args) => call(requestOf(path, args), { transform }),
    cached: (args) => (state) => select(args)(state as never).data,
    put: (arg, value) => util.upsertQueryEntries([{ endpointName: name, arg, value }]),
  };
}

export function defineGrowingList(
  path: string,
  { keepUnusedDataFor, next = afterCursor, ...cache }: ListOptions<string, CursorPage, object> = {},
): GrowingList<Args, CursorPage> {
  const name = nameFor(path);
  return api.injectEndpoints({
    endpoints: (build) => ({
      [name]: build.infiniteQuery<CursorPage, Args, object>({
        providesTags: tagsOf(cache),
        keepUnusedDataFor,
        query: ({ queryArg, pageParam }) => requestOf(path, queryArg, pageParam),
        infiniteQueryOptions: {
          initialPageParam: {},
          getNextPageParam: (page, _pages, asked) => next(page, asked),
        },
      }),
    }),
  }).endpoints[name];
}
