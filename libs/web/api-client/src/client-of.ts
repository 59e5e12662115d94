import type { UnknownAction } from '@reduxjs/toolkit';
import { api } from './api';
import { type Command, plainCommand } from './commands';
import type { Outcome } from './core/action';
import type { ArgsOf, DataOf, PathOf, QueryOf, RouteAt } from './core/route-types';
import {
  defineGrowingList,
  defineQuery,
  type GrowingList,
  type ListOptions,
  type Query,
  type QueryOptions,
} from './queries';
import type { ApiRequest } from './request';

// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- Only `void` lets a caller leave an argument out.
type OrNone<Args> = Record<never, never> extends Args ? Args | void : Args;

type Get<Routes, Path> = RouteAt<Routes, 'GET', Path>;
export type Post<Routes, Path> = RouteAt<Routes, 'POST', Path>;
export type GetArgs<Routes, Path> = OrNone<ArgsOf<Get<Routes, Path>> & { address?: string }>;
export type PostArgs<Routes, Path> = OrNone<
  ArgsOf<Post<Routes, Path>> & Pick<ApiRequest, 'headers' | 'onProgress'>
>;

type GetPath<Routes> = PathOf<Routes, { method: 'GET' }>;
export type KeyedPath<Routes> = PathOf<Routes, { method: 'POST'; idempotent: true }>;
type PlainPath<Routes> = Exclude<PathOf<Routes, { method: 'POST' }>, KeyedPath<Routes>>;

export interface PostOptions<Tag, Wire, Data> {
  /** Fetched again after any answer, a refusal too. */
  invalidates?: readonly Tag[];
  /** Unless this is false, a failure shows no toast. The caller gets the error either way. */
  quiet?: boolean;
  /** Completes what another provider sends. */
  transform?: (data: Wire) => Data;
}

export interface Client<Routes, Tag> {
  get<Path extends GetPath<Routes>, Data = DataOf<Get<Routes, Path>>>(
    path: Path,
    options?: QueryOptions<Tag, ArgsOf<Get<Routes, Path>>, DataOf<Get<Routes, Path>>, Data>,
  ): Query<GetArgs<Routes, Path>, Data>;
  /** A list that grows as its reader asks for more. */
  getMore<Path extends GetPath<Routes>>(
    path: Path,
    options?: ListOptions<Tag, DataOf<Get<Routes, Path>>, QueryOf<Get<Routes, Path>>>,
  ): GrowingList<GetArgs<Routes, Path>, DataOf<Get<Routes, Path>>>;
  /** For a route that takes no Idempotency-Key. It is never repeated. */
  post<Path extends PlainPath<Routes>, Data = DataOf<Post<Routes, Path>>>(
    path: Path,
    options?: PostOptions<Tag, DataOf<Post<Routes, Path>>, Data>,
  ): Command<PostArgs<Routes, Path>, Outcome<Data>>;
  /** An action that fetches again whatever provides one of these tags. */
  invalidate(...tags: Tag[]): UnknownAction;
}

const client = {
  get: defineQuery,
  getMore: defineGrowingList,
  post: plainCommand,
  invalidate: (...tags: string[]) => api.util.invalidateTags(tags),
};

/** Makes endpoints that take their types from a route table: `clientOf<typeof kycRoutes, 'Kyc'>('Kyc')`. */
export function clientOf<Routes, Tag extends string = never>(...tags: Tag[]): Client<Routes, Tag> {
  api.enhanceEndpoints({ addTagTypes: tags });
  return client as unknown as Client<Routes, Tag>;
}
