import multipart from '@fastify/multipart';
import type { BrandDefinition, BrandStatus, RouteSpec } from '@pavilion/contract';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import type { z } from 'zod';
import { AppError } from '../errors';
import type { Platform } from '../platform';
import { type PlayerSession, type StaffSession, tokenFrom } from '../sessions';
import type { BrandResolver } from './brand-resolver';
import { toAppError } from './error-reply';
import { type FileReply, sendFile } from './file-reply';
import {
  type IdempotentRequest,
  idempotentRequestOf,
  isReplayable,
  keepRefusal,
  refusalReply,
} from './idempotency';
import { acceptRawBodies } from './json-body';
import { createMultipartReader, type ReceivedFile, type ReceivedFiles, requireFiles } from './multipart-body';
import { describingFiles, schemaOf } from './route-schema';
import { sendReply } from './send-reply';
import type { StaffGate } from './staff-gate';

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
}

export interface Gatekeepers {
  brands: BrandResolver;
  statusOf(brandId: string): BrandStatus;
  player(token: string, brandId: string, isActivity: boolean): Promise<PlayerSession | null>;
  staff: StaffGate;
  /** Throws if the brand does not serve this route in the caller's country. */
  country(spec: RouteSpec, brand: BrandDefinition, request: FastifyRequest): void;
}

type Caller = Partial<Callers['player'] & Callers['staff'] & { files: ReceivedFiles }>;

async function admit(spec: RouteSpec, request: FastifyRequest, gate: Gatekeepers): Promise<Caller> {
  if (spec.access === 'open') return {};
  const token = tokenFrom(request.headers.authorization);
  if (spec.access === 'staff') return { staff: await gate.staff.admit(spec, token) };

  const brand = gate.brands.forRequest(request.headers);
  if (!brand) throw new AppError('UNKNOWN_BRAND');
  if (spec.feature && !brand.features.includes(spec.feature)) throw new AppError('FEATURE_DISABLED');
  if (!spec.duringMaintenance && gate.statusOf(brand.id) !== 'live') throw new AppError('BRAND_NOT_LIVE');
  gate.country(spec, brand, request);
  if (spec.access === 'visitor') return { brand };

  const player = token && (await gate.player(token, brand.id, spec.idempotent === true));
  if (!player) throw new AppError('UNAUTHENTICATED');
  return { brand, player, idempotency: null };
}

const FORMS_PER_CALLER = { max: 120, windowMs: 10 * 60_000 };

export function createApi(app: FastifyInstance, platform: Platform, gate: Gatekeepers): Api {
  const { database, clock, rateLimiter } = platform;
  const callers = new WeakMap<FastifyRequest, Caller>();
  const readForm = createMultipartReader();

  const optionsOf = (spec: RouteSpec, handle: (context: never) => Promise<unknown>): RouteOptions => ({
    method: spec.method,
    url: `/api${spec.path}`,
    schema: schemaOf(spec),
    ...(spec.files && { config: { swaggerTransform: describingFiles(spec.files) } }),
    async onRequest(request, reply) {
      void reply.header('cache-control', 'no-store');
      callers.set(request, await admit(spec, request, gate));
    },
    async preValidation(request, reply) {
      const caller = callers.get(request) as Caller;
      if (spec.files) caller.files = {};
      if (spec.files && request.isMultipart()) {
        await rateLimiter.hit(`form:${caller.player?.playerId ?? request.ip}`, FORMS_PER_CALLER);
        caller.files = await readForm(spec, request, reply);
      }
      if (spec.idempotent && caller.player)
        caller.idempotency = idempotentRequestOf(request, caller.player.playerId, caller.files);
    },
    async handler(request, reply) {
      const { body, query, params } = request;
      const rawBody = spec.rawBody && (body ?? Buffer.alloc(0));
      // Field by field, because an object made by spreading is slow to make and to read.
      const { brand, player, idempotency, staff, files } = callers.get(request) as Caller;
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

  return {
    route(spec, handle) {
      const options = optionsOf(spec, handle);
      if (!spec.files && !spec.rawBody) return void app.route(options);
      // In a scope of its own, so that no other route takes these bodies.
      void app.register(async (scope) => {
        if (spec.files) await scope.register(multipart);
        else acceptRawBodies(scope);
        scope.route(options);
      });
    },
  };
}
