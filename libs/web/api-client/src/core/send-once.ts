import { EARLIER_ARRIVED, type Outcome, outcomeOf, withSteps } from './action';
import type { Reply } from './api-error';
import { closeKey, type Closer, type News } from './close-keys';
import type { OpenKeys } from './open-keys';

/** The waits before each repeat of a request whose reply was lost. */
export const RETRY_WAITS_MS = [500, 1500, 3000];

/** A press this long after an unanswered one may be meant as a second request. */
export const LATE_AFTER_MS = 30_000;

/** A late press was taken for a repeat. Its reply alone would look like a second success. */
const COUNTED_ONCE: News = {
  kind: 'warning',
  code: 'COUNTED_ONCE',
  message: 'This request and your earlier one, which got no answer, counted as one.',
};

export interface Press<Data> extends Closer {
  send(key: string): Promise<Reply<Data>>;
  /** See `subjectOf`. */
  subject: string;
  /** Only a server that honours the key can be asked twice without acting twice. */
  mayRepeat: boolean;
}

// Not `randomUUID`, which is missing over plain HTTP, as on a phone in the local network.
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/**
 * Sends something that moves money. Null is for a press while the last is on its way, and for a user who has left.
 *
 * After an unknown outcome the next press takes the same key, even if the form was edited meanwhile:
 * the server then carries out whichever of the two reached it first, and never both.
 * A key from before a reload is never sent again, since a press may now mean something new. It is closed first.
 */
export async function sendOnce<Data>(
  keys: OpenKeys,
  press: Press<Data>,
  onStep?: (step: 'sending' | 'slow') => void,
): Promise<Outcome<Data> | null> {
  const { send, subject, mayRepeat, isSameUser, tell } = press;
  if (keys.get(subject)?.isInherited) {
    const { wasDone, error } = await withSteps(() => closeKey(keys, subject, press), onStep);
    if (!isSameUser()) return null;
    if (error) return { step: 'refused', error };
    // It was pressed before the news could be read, so it may be meant as that same request.
    if (wasDone) return { step: 'refused', error: { status: 409, ...EARLIER_ARRIVED } };
  }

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
