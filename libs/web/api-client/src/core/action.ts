import type { ApiError, Reply } from './api-error';

export const SLOW_AFTER_MS = 5000;

/** The waits before each repeat of a request whose reply was lost. */
export const RETRY_WAITS_MS = [500, 1500, 3000];

/** An `unknown` request may or may not have taken effect. */
export type Outcome<Data> =
  | { step: 'done'; data: Data; error?: undefined }
  | { step: 'refused' | 'unknown'; data?: undefined; error: ApiError };
export type ActionState<Data> =
  { step: 'idle' | 'sending' | 'slow'; data?: undefined; error?: undefined } | Outcome<Data>;

/** The keys that the server has not answered for good, by subject. They outlive the page that sent them. */
export type OpenKeys = Map<string, { key: string; isSending: boolean }>;

export interface Press<Data> {
  send(key: string): Promise<Reply<Data>>;
  /** Who sends what to where. Presses on one subject share a key until it is answered. */
  subject: string;
  /** Only a server that honours the key can be asked twice without acting twice. */
  mayRepeat: boolean;
  isSameUser(): boolean;
}

const EARLIER_ARRIVED = {
  code: 'EARLIER_REQUEST_ARRIVED',
  message: 'Your earlier request did arrive, so this one was not carried out. Check what became of it first.',
};
const STILL_UNKNOWN = {
  code: 'OUTCOME_UNKNOWN',
  message: 'No answer came. Check whether your request went through before you send it again.',
};

const DOOR_STATUSES = [401, 408, 413, 429];
const DOOR_CODES = ['BRAND_NOT_LIVE', 'COUNTRY_NOT_ALLOWED', 'FEATURE_DISABLED'];

// Not `randomUUID`, which is missing over plain HTTP, as on a phone in the local network.
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

export function outcomeOf<Data>({ data, error }: Reply<Data>, isRepeat = false): Outcome<Data> {
  if (!error) return { step: 'done', data };
  if (error.code === 'IDEMPOTENCY_CONFLICT')
    return { step: 'refused', error: { ...error, ...EARLIER_ARRIVED } };
  // A request that is turned away before its key is read says nothing of an earlier try.
  const isAtTheDoor = DOOR_STATUSES.includes(error.status) || DOOR_CODES.includes(error.code ?? '');
  if (isAtTheDoor && isRepeat) return { step: 'unknown', error: { ...error, ...STILL_UNKNOWN } };
  const isRefused = isAtTheDoor || (error.status >= 400 && error.status < 500);
  return { step: isRefused ? 'refused' : 'unknown', error };
}

/** Tells of `sending` at once, and of `slow` if the work lasts. */
export async function withSteps<Result>(
  work: () => Promise<Result>,
  onStep?: (step: 'sending' | 'slow') => void,
): Promise<Result> {
  onStep?.('sending');
  const slow = setTimeout(() => onStep?.('slow'), SLOW_AFTER_MS);
  return work().finally(() => clearTimeout(slow));
}

/**
 * Sends something that moves money. Null is for a press while the last is on its way, and for a user who has left.
 *
 * After an unknown outcome the next press takes the same key, even if the form was edited meanwhile:
 * the server then carries out whichever of the two reached it first, and never both.
 */
export async function sendOnce<Data>(
  keys: OpenKeys,
  { send, subject, mayRepeat, isSameUser }: Press<Data>,
  onStep?: (step: 'sending' | 'slow') => void,
): Promise<Outcome<Data> | null> {
  const earlier = keys.get(subject);
  if (earlier?.isSending) return null;
  const open = { key: earlier?.key ?? newKey(), isSending: true };
  keys.set(subject, open);

  async function sendUntilAnswered(): Promise<Outcome<Data>> {
    let outcome = outcomeOf(await send(open.key), Boolean(earlier));
    for (const waitMs of mayRepeat ? RETRY_WAITS_MS : []) {
      if (outcome.step !== 'unknown') break;
      await new Promise((resolve) => setTimeout(resolve, waitMs));
      if (!isSameUser()) break;
      outcome = outcomeOf(await send(open.key), true);
    }
    return outcome;
  }

  const outcome = await withSteps(sendUntilAnswered, onStep).finally(() => (open.isSending = false));
  // Whoever has left was not told the outcome, so their next press must still meet this key.
  if (!isSameUser()) return null;
  if (outcome.step !== 'unknown') keys.delete(subject);
  return outcome;
}
