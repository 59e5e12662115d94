/** A domain's route table, as a type: `typeof casinoRoutes` from a type-only import brings no schema into the bundle. */
type SpecsOf<Routes> = Routes[keyof Routes];

export type Method = 'GET' | 'POST';

/** The paths of the routes whose description has this shape. */
export type PathOf<Routes, Shape> = Extract<SpecsOf<Routes>, Shape & { path: string }>['path'];
export type RouteAt<Routes, Verb extends Method, Path> = Extract<
  SpecsOf<Routes>,
  { method: Verb; path: Path }
>;

export type DataOf<Route> = Route extends { data: { _zod: { output: infer Data } } } ? Data : never;

type FieldOf<Shape, Name> = Shape extends unknown ? Shape[Name & keyof Shape] : never;

/** A field that the server converts, such as an id, has no input type of its own: it takes its output's. */
type Sharpened<Input, Output, Also> = Input extends unknown
  ? { [Name in keyof Input]: unknown extends Input[Name] ? FieldOf<Output, Name> | Also : Input[Name] }
  : never;
type InputOf<Schema, Also = never> = Schema extends { _zod: { input: infer Input; output: infer Output } }
  ? unknown extends Input
    ? Output
    : Sharpened<Input, Output, Also>
  : never;

type FilesOf<Route> = Route extends { files: infer Files } ? { [Name in keyof Files]?: File } : unknown;
/** A schema with no fields allows no key at all, which would shut out the files. */
type Beside<Fields, Files> = unknown extends Files
  ? Fields
  : Fields extends Record<string, never>
    ? Files
    : Fields & Files;
type BodyOf<Route> = Route extends { body: infer Body }
  ? Beside<InputOf<Body>, FilesOf<Route>>
  : Route extends { files: object }
    ? FilesOf<Route>
    : undefined;
export type QueryOf<Route> = Route extends { query: infer Query } ? InputOf<Query, string> : undefined;

type ParamNames<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<Tail>
    : Rest
  : never;
type ParamsOf<Route> = Route extends { path: `${string}:${string}` }
  ? Record<ParamNames<Route['path']>, string | number>
  : undefined;

/** A part that may be empty may be left out. */
type Part<Name extends string, Value> = undefined extends Value
  ? Partial<Record<Name, Value>>
  : Record<never, never> extends Value
    ? Partial<Record<Name, Value>>
    : Record<Name, Value>;

export type ArgsOf<Route> = Part<'params', ParamsOf<Route>> &
  Part<'query', QueryOf<Route>> &
  Part<'body', BodyOf<Route>>;
