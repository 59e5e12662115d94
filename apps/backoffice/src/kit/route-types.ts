import type { routes } from '@pavilion/contract/routes';

type Spec = (typeof routes)[keyof typeof routes];
type Method = Spec['method'];
type SpecsBy<Verb extends Method> = Extract<Spec, { method: Verb; path: `/admin/${string}` }>;
type SpecOf<Verb extends Method, Path> = Extract<Spec, { method: Verb; path: Path }>;
type InputOf<Route, Part extends string> =
  Route extends Record<Part, { _zod: { input: infer Input } }> ? Input : undefined;

type ParamNames<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<Tail>
    : Rest
  : never;
type ParamsOf<Path> = [ParamNames<Path>] extends [never]
  ? { params?: undefined }
  : { params: Record<ParamNames<Path>, string | number> };

export type GetPath = SpecsBy<'GET'>['path'];
export type PostPath = SpecsBy<'POST'>['path'];
export type RouteName = `GET ${GetPath}` | `POST ${PostPath}`;

export type DataOf<Verb extends Method, Path> = InputOf<SpecOf<Verb, Path>, 'data'>;

export type GetArgs<Path> = ParamsOf<Path> & { query?: InputOf<SpecOf<'GET', Path>, 'query'> };
export type PostArgs<Path> = ParamsOf<Path> & { body?: InputOf<SpecOf<'POST', Path>, 'body'> | FormData };

/** The GET routes whose data has this shape. */
export type PathGiving<Shape> = {
  [Path in GetPath]: DataOf<'GET', Path> extends Shape ? Path : never;
}[GetPath];

export type PagedPath = PathGiving<{ items: readonly unknown[]; nextCursor: string | null }>;
export type RowOf<Path> = DataOf<'GET', Path> extends { items: readonly (infer Row)[] } ? Row : never;
