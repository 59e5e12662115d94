import type { ErrorBody } from '@pavilion/contract';
import { type Db, insertAll, rowsOf, unnest } from '@pavilion/database';
import { AppError } from '@pavilion/runtime';
import { sha256 } from '@pavilion/vault';
import type { FastifyRequest } from 'fastify';
import { type RawBuilder, sql } from 'kysely';
import { fingerprintsOf, type ReceivedFiles } from './multipart-body';

export interface IdempotentRequest {
  readonly playerId: number;
  readonly key: string;
  readonly inputHash: string;
}

export type Reply<Data = unknown> =
  { status: 200; body: { data: Data } } | { status: number; body: ErrorBody };

export interface StoredReply extends IdempotentRequest {
  readonly reply: Reply;
}

const KEY_FORM = /^[\x20-\x7e]{1,255}$/;

/** In place of the hash of a request that had not arrived when its key was closed. */
const NO_INPUT = '';

export const successReply = <Data>(data: Data): Reply<Data> => ({ status: 200, body: { data } });
export const refusalReply = (error: AppError): Reply<never> => ({
  status: error.status,
  body: error.toBody(),
});

/** A repeat of a request that met these may well succeed, so they are not kept. */
export const isReplayable = ({ status }: Reply): boolean => status !== 401 && status !== 429 && status < 500;

/** The data of a reply, or its refusal thrown. */
export function unwrapReply<Data>({ body }: Reply<Data>): Data {
  if ('error' in body) throw new AppError(body.code, body.params);
  return body.data;
}

/** The order of a body's keys and its spacing make no difference to the hash. */
function withSortedKeys(value: unknown): unknown {
  if (value === null || typeof value !== 'object') return value;
  if ('toJSON' in value && typeof value.toJSON === 'function') return value;
  if (Array.isArray(value)) return value.map(withSortedKeys);
  const sorted: Record<string, unknown> = {};
  for (const key of Object.keys(value).sort())
    sorted[key] = withSortedKeys((value as Record<string, unknown>)[key]);
  return sorted;
}

export function idempotentRequestOf(
  request: FastifyRequest,
  playerId: number,
  files: ReceivedFiles = {},
): IdempotentRequest | null {
  const key = request.headers['idempotency-key'];
  if (key === undefined) return null;
  if (typeof key !== 'string' || !KEY_FORM.test(key)) {
    throw new AppError('INVALID_REQUEST', {
      cause: 'Idempotency-Key must be 1 to 255 printable ASCII characters',
    });
  }
  const input = [request.routeOptions.url, request.params, request.body, ...fingerprintsOf(files)];
  return { playerId, key, inputHash: sha256(JSON.stringify(withSortedKeys(input))) };
}

/** Kept apart from the player's own keys. */
export const staffKeyOf = (key: string): string => `staff\t${key}`;

/** For a member of staff who moves a player's money. */
export function staffRequestOf(request: FastifyRequest, playerId: number): IdempotentRequest | null {
  const given = idempotentRequestOf(request, playerId);
  return given && { ...given, key: staffKeyOf(given.key) };
}

/** What a repeat gets: the first reply, or a conflict if it is not the same request. */
export function replyToRepeat(first: StoredReply, repeat: IdempotentRequest): Reply {
  return first.inputHash === repeat.inputHash || first.inputHash === NO_INPUT
    ? first.reply
    : refusalReply(new AppError('IDEMPOTENCY_CONFLICT'));
}

/** Call with the players' wallets locked, which is what makes a repeat wait for the first request. */
export async function findReplies(db: Db, requests: readonly IdempotentRequest[]): Promise<StoredReply[]> {
  if (requests.length === 0) return [];
  const given = unnest(requests, { player_id: ['int', (r) => r.playerId], key: ['text', (r) => r.key] });
  return rowsOf(
    db,
    sql<StoredReply>`
      select given.player_id as "playerId", given.key, input_hash as "inputHash", json_build_object('status', status, 'body', body) as reply
      from ${given}, lateral (
        select input_hash, status, body from idempotency_keys where player_id = given.player_id and key = given.key limit 1) as stored`,
  );
}

export const insertReplies = (replies: readonly StoredReply[], now: Date): RawBuilder<unknown> =>
  insertAll('idempotency_keys', replies, {
    player_id: ['int', (r) => r.playerId],
    key: ['text', (r) => r.key],
    input_hash: ['text', (r) => r.inputHash],
    status: ['int', (r) => r.reply.status],
    body: ['jsonb', (r) => r.reply.body],
    created_at: ['timestamptz', () => now],
  });

/** Call in the transaction that did the work. It fails if a key was taken meanwhile, which undoes that work. */
export async function saveReplies(db: Db, replies: readonly StoredReply[], now: Date): Promise<void> {
  if (replies.length > 0) await insertReplies(replies, now).execute(db);
}

/** Keeps a refusal that was decided outside any transaction, unless the key already has a reply. Returns what to send. */
export async function keepRefusal(
  db: Db,
  request: IdempotentRequest,
  reply: Reply,
  now: Date,
): Promise<Reply> {
  await sql`${insertReplies([{ ...request, reply }], now)} on conflict do nothing`.execute(db);
  const [first] = await findReplies(db, [request]);
  return first ? replyToRepeat(first, request) : reply;
}

/**
 * Says whether a key's request was carried out. The answer is final: a request that has not been
 * committed by now finds its key taken, and is refused.
 */
export async function closeKey(
  db: Db,
  { playerId, key }: Omit<IdempotentRequest, 'inputHash'>,
  now: Date,
): Promise<{ wasDone: boolean }> {
  const request = { playerId, key, inputHash: NO_INPUT };
  await keepRefusal(db, request, refusalReply(new AppError('REQUEST_CLOSED')), now);
  const [first] = await findReplies(db, [request]);
  return { wasDone: first?.reply.status === 200 };
}

/** For a player who can never send a request again. */
export async function forgetRepliesOf(db: Db, playerId: number): Promise<void> {
  await sql`delete from idempotency_keys where player_id = ${playerId}`.execute(db);
}
