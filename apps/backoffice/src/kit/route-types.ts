import type * as Contract from '@pavilion/api-client/core';
import type { routes } from '@pavilion/contract/routes';

type StaffPath<Shape> = Contract.PathOf<typeof routes, Shape & { path: `/admin/${string}` }>;
type Route<Verb extends Contract.Method, Path> = Contract.RouteAt<typeof routes, Verb, Path>;

export type GetPath = StaffPath<{ method: 'GET' }>;
export type PostPath = StaffPath<{ method: 'POST' }>;
/** The routes that move money, and so honour an Idempotency-Key. */
export type KeyedPath = StaffPath<{ method: 'POST'; idempotent: true }>;
/** The lists that filter by days and export. */
export type ListPath = StaffPath<{ method: 'GET'; exports: string }>;
export type RouteName = `GET ${GetPath}` | `POST ${PostPath}`;

export type DataOf<Verb extends Contract.Method, Path> = Contract.DataOf<Route<Verb, Path>>;
export type GetArgs<Path> = Contract.ArgsOf<Route<'GET', Path>>;
export type PostArgs<Path> = Contract.ArgsOf<Route<'POST', Path>>;

/** The GET routes whose data has this shape. */
export type PathGiving<Shape> = {
  [Path in GetPath]: DataOf<'GET', Path> extends Shape ? Path : never;
}[GetPath];

export type PagedPath = PathGiving<{ items: readonly unknown[]; nextCursor: string | null }>;
export type RowOf<Path> =
  DataOf<'GET', Path> extends { items: readonly (infer Row)[] } | readonly (infer Row)[] ? Row : never;
