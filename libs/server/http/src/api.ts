import multipart from '@fastify/multipart';
import type { BrandDefinition, RouteSpec } from '@pavilion/contract';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import type { z } from 'zod';
import { networkOf } from './limits/network';
import type { Database } from '@pavilion/database';
import { perMinutes, type RateLimiter } from './limits/rate-limiter';
import type { Clock } from '@pavilion/scheduling';
import type { PlayerSession, StaffSession } from './sessions';
import { Admission, type Gatekeepers } from './admission';
import { sendReply, toAppError } from './error-reply';
import { type FileReply, sendFile } from './file-reply';
import {
  type IdempotentRequest,
  idempotentRequestOf,
  isReplayable,
  keepRefusal,
  refusalReply,
} from './idempotency';
import { acceptRawBodies } from './json-body';
import { type CsvColumns, type ListContext, type RowOf, serveList } from './lists';
import { createMultipartReader, type ReceivedFile, type ReceivedFiles, requireFiles } from './multipart-body';
import { describingFiles, schemaOf } from './route-schema';

interface Callers {
  open: object;
  visitor: { brand: BrandDefinition };
  player: { brand: BrandDefinition; player: PlayerSession; idempotency: IdempotentRequest | null };
  staff: { staff: StaffSession };
}

type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;

type FilesOf<Needs> = {
  [Field in keyof Needs]: Needs[Field] extends 'required' ? ReceivedFile : ReceivedFile | undefined;
};
type DataOf<Spec extends RouteSpec> = Spec['replies'] extends 'file' ? FileReply : z.input<Spec['data']>;

export type RouteContext<Spec extends RouteSpec> = Callers[Spec['access']] & {
  body: Parsed<Spec['body']>;
  files: FilesOf<Spec['files']>;
  rawBody: Spec['rawBody'] extends true ? Buffer : undefined;
  query: Parsed<Spec['query']>;
  params: Parsed<Spec['params']>;
  /** `request.ip` comes from a proxy's header only when that proxy is trusted. */
  request: FastifyRequest;
  reply: FastifyReply;
};

export interface Api {
  /** Serves a route of the contract. The handler returns the `data`, or throws an AppError. */
  route<Spec extends RouteSpec>(
    spec: Spec,
    handle: (context: RouteContext<Spec>) => Promise<DataOf<Spec>>,
  ): void;
  /** Serves a staff list, which the contract marks with `exports`, and its export. The export reads every page. */
  list<Spec extends RouteSpec & { exports: string }>(
    spec: Spec,
    columns: CsvColumns<RowOf<z.input<Spec['data']>>>,
    handle: (context: RouteContext<Spec> & ListContext) => Promise<DataOf<Spec>>,
  ): void;
  /** The routes given to `route` so far. */
  readonly served: readonly RouteSpec[];
  /** The country rule, for a route that only sometimes stakes. */
  requireAllowedCountry(spec: RouteSpec, brand: BrandDefinition, request: FastifyRequest): void;
}

/** What a hook that runs ahead of a route of the contract can learn of it. */
interface Door {
  readonly spec: RouteSpec;
  /** Whose token the request carries, or null. */
  callerName(request: FastifyRequest): Promise<string | null>;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    door?: Door;
  }
}

type Caller = Partial<Callers['player'] & Callers['staff'] & { files: ReceivedFiles }>;

const FORMS_PER_CALLER = perMinutes(120, 10);

export function createApi(
  app: FastifyInstance,
  { database, clock, rateLimiter }: { database: Database; clock: Clock; rateLimiter: RateLimiter },
  gate: Gatekeepers,
): Api {
  const callers = new WeakMap<FastifyRequest, Caller>();
  const admissions = new WeakMap<FastifyRequest, Admission>();
  const served: RouteSpec[] = [];
  const readForm = createMultipartReader();

  function admissionOf(spec: RouteSpec, request: FastifyRequest): Admission {
    const admission = admissions.get(request) ?? new Admission(spec, request, gate);
    admissions.set(request, admission);
    return admission;
  }

  const optionsOf = (spec: RouteSpec, handle: (context: never) => Promise<unknown>): RouteOptions => ({
    method: spec.method,
    url: `/api${spec.path}`,
    schema: schemaOf(spec),
    config: {
      door: { spec, callerName: (request) => admissionOf(spec, request).callerName() },
      ...(spec.files && { swaggerTransform: describingFiles(spec.files) }),
    },
    async onRequest(request, reply) {
      void reply.header('cache-control', 'no-store');
      callers.set(request, await admissionOf(spec, request).admit());
    },
    async preValidation(request, reply) {
      const caller = callers.get(request) as Caller;
      if (spec.files) caller.files = {};
      if (spec.files && request.isMultipart()) {
        const sender = (await admissionOf(spec, request).callerName()) ?? networkOf(request.ip);
        await rateLimiter.hit(`form:${sender}`, FORMS_PER_CALLER);
        caller.files = await readForm(spec, request, reply);
      }
      if (spec.idempotent && caller.player)
        caller.idempotency = idempotentRequestOf(request, caller.player.playerId, caller.files);
    },
    async handler(request, reply) {
      const { body, query, params } = request;
      const rawBody = spec.rawBody && (body ?? Buffer.alloc(0));
      // Field by field, because an object made by spreading is slow to make and to read.
      const { brand, player, idempotency = null, staff, files } = callers.get(request) as Caller;
      const context = {
        brand,
        player,
        idempotency,
        staff,
        files,
        body,
        rawBody,
        query,
        params,
        request,
        reply,
      };
      if (context.files) requireFiles(spec, context.files);
      const run = (): Promise<unknown> => handle(context as never);
      const data = await (context.staff ? gate.staff.act(spec, context.staff, request, run) : run());
      if (spec.replies === 'file') return sendFile(reply, data as FileReply);
      return spec.replies === 'bare' ? data : { data };
    },
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- Fastify awaits it, though its type says void.
    async errorHandler(error, request, reply) {
      const refusal = refusalReply(toAppError(error, request.log));
      const idempotency = callers.get(request)?.idempotency;
      const isKept = idempotency && isReplayable(refusal);
      return sendReply(
        reply,
        isKept ? await keepRefusal(database.db, idempotency, refusal, clock.date()) : refusal,
      );
    },
  });

  function route(spec: RouteSpec, handle: (context: never) => Promise<unknown>): void {
    served.push(spec);
    const options = optionsOf(spec, handle);
    if (!spec.files && !spec.rawBody) return void app.route(options);
    // In a scope of its own, so that no other route takes these bodies.
    void app.register(async (scope) => {
      if (spec.files) await scope.register(multipart);
      else acceptRawBodies(scope);
      scope.route(options);
    });
  }

  return {
    served,
    route,
    list: (spec, columns, handle) =>
      serveList({ route, timeZoneFor: gate.staff.timeZoneFor }, spec, columns, handle as never),
    requireAllowedCountry: (spec, brand, request) =>
      gate.country({ ...spec, inAllowedCountry: true }, brand, request),
  };
}
