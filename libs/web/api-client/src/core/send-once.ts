import { type Outcome, outcomeOf, withSteps } from './action';
import type { Reply } from './api-error';

/** The waits before each repeat of a request whose reply was lost. */
export const RETRY_WAITS_MS = [500, 1500, 3000];

/** A press this long after an unanswered one may be meant as a second request. */
export const LATE_AFTER_MS = 30_000;

const COUNTED_ONCE = {
  code: 'COUNTED_ONCE',
  message: 'This request and your earlier one, which got no answer, counted as one.',
};

/** The keys that the server has not answered for good, by subject. They outlive the page that sent them. */
export type OpenKeys = Map<string, { key: string; madeAt: number; isSending: boolean }>;

export interface Press<Data> {
  send(key: string): Promise<Reply<Data>>;
  /** Who sends what to where. Presses on one subject share a key until it is answered. */
  subject: string;
  /** Only a server that honours the key can be asked twice without acting twice. */
  mayRepeat: boolean;
  isSameUser(): boolean;
  /** Says that a late press was taken for a repeat. Its reply alone would look like a second success. */
  tell(news: typeof COUNTED_ONCE): void;
}

// Not `randomUUID`, which is missing over plain HTTP, as on a phone in the local network.
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/**
 * Sends something that moves money. Null is for a press while the last is on its way, and for a user who has left.
 *
 * After an unknown outcome the next press takes the same key, even if the form was edited meanwhile:
 * the server then carries out whichever of the two reached it first, and never both.
 */
export async function sendOnce<Data>(
  keys: OpenKeys,
  { send, subject, mayRepeat, isSameUser, tell }: Press<Data>,
  onStep?: (step: 'sending' | 'slow') => void,
): Promise<Outcome<Data> | null> {
  const earlier = keys.get(subject);
  if (earlier?.isSending) return null;
  const open = { ...(earlier ?? { key: newKey(), madeAt: Date.now() }), isSending: true };
  const isLate = Date.now() - open.madeAt > LATE_AFTER_MS;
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
  if (outcome.step === 'done' && isLate && mayRepeat) tell(COUNTED_ONCE);
  return outcome;
}
