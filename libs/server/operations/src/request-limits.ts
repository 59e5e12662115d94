import type { RouteSpec } from '@pavilion/contract';
import { createMemoryRateLimiter, networkOf, perMinutes } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import type { Clock } from '@pavilion/scheduling';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { OperationsSettings } from './settings';

/** A request that has not arrived whole by then is cut off. A 10 MB upload needs 0.7 Mbit/s. */
const RECEIVE_TIMEOUT_MS = 120_000;

const PROBES = ['/api/health', '/api/live'];

/** For each protective route, however low the setting is. Only a script of the caller's own can reach it. */
const MIN_PROTECTIVE_PER_MINUTE = 6000;
/** What one caller may still have in hand on a full node. */
const RESERVED = { protective: 20, signed: 200 };

interface RequestLoad {
  /** API requests that have begun and not been answered. */
  open(): number;
}

/** Requests of one kind never use up the rate of another. */
type RequestKind = 'protective' | 'signed' | 'sign-in' | 'picture' | 'ordinary';

function kindOf(spec: RouteSpec | undefined): RequestKind {
  if (spec?.rate) return spec.rate;
  if (spec?.rawBody) return 'signed';
  // A page's pictures carry no token, even when the player is signed in.
  return spec?.access === 'open' && spec.replies === 'file' ? 'picture' : 'ordinary';
}

const callerNameOf = async (request: FastifyRequest): Promise<string | null> =>
  (await request.routeOptions.config.door?.callerName(request)) ?? null;

/** Gives each reply its request's id, and refuses API requests beyond this node's limits before their bodies are read. */
export function limitRequests(
  app: FastifyInstance,
  clock: Clock,
  { REQUESTS_PER_MINUTE, MAX_OPEN_REQUESTS }: OperationsSettings,
): RequestLoad {
  const rates = createMemoryRateLimiter(clock);
  const usual = perMinutes(REQUESTS_PER_MINUTE, 1);
  const protective = perMinutes(Math.max(REQUESTS_PER_MINUTE, MIN_PROTECTIVE_PER_MINUTE), 1);
  const reserved = new Map<string, number>();
  let open = 0;
  app.server.requestTimeout = RECEIVE_TIMEOUT_MS;

  /** Answers how to give the place back. */
  async function takeReservedPlace(request: FastifyRequest, kind: RequestKind): Promise<() => void> {
    if (kind !== 'protective' && kind !== 'signed') throw new AppError('TRY_AGAIN');
    const holder = kind === 'signed' ? networkOf(request.ip) : await callerNameOf(request);
    if (!holder || (reserved.get(holder) ?? 0) >= RESERVED[kind]) throw new AppError('TRY_AGAIN');
    reserved.set(holder, (reserved.get(holder) ?? 0) + 1);
    return () => {
      const left = (reserved.get(holder) ?? 0) - 1;
      if (left > 0) reserved.set(holder, left);
      else reserved.delete(holder);
    };
  }

  async function count(request: FastifyRequest, kind: RequestKind): Promise<void> {
    // A signed call is judged by its signature. Refusing a wrong one costs no more than a 429, and reads no table.
    if (usual.max === 0 || kind === 'signed') return;
    if (kind === 'sign-in' || kind === 'picture') return rates.hit(`${kind}:${networkOf(request.ip)}`, usual);
    const caller = await callerNameOf(request);
    if (caller && kind === 'protective')
      return rates.hit(`${caller}:${request.routeOptions.url}`, protective);
    return rates.hit(caller ?? networkOf(request.ip), usual);
  }

  app.addHook('onRequest', async (request, reply) => {
    void reply.header('x-request-id', request.id);
    // The route's own path, since the router also finds it under other spellings.
    const { url, config } = request.routeOptions;
    const path = url?.startsWith('/api/') ? url : request.url;
    if (!path.startsWith('/api/') || PROBES.includes(path)) return;

    const kind = kindOf(config.door?.spec);
    // Before any wait, in which the caller may hang up.
    const closed = new Promise((resolve) => reply.raw.once('close', resolve));
    if (open >= MAX_OPEN_REQUESTS) void closed.then(await takeReservedPlace(request, kind));
    open += 1;
    void closed.then(() => (open -= 1));
    await count(request, kind);
  });
  return { open: () => open };
}
