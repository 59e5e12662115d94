import { outcomeOf } from './action';
import type { ApiError, Reply } from './api-error';
import { type OpenKeys, partsOf } from './open-keys';

export interface News {
  kind: 'success' | 'warning';
  code: string;
  message: string;
}

const DONE: News = {
  kind: 'success',
  code: 'EARLIER_DONE',
  message: 'What you sent before this page was reloaded went through.',
};
const NOT_DONE: News = {
  kind: 'warning',
  code: 'EARLIER_NOT_DONE',
  message: 'What you sent before this page was reloaded was not carried out.',
};
const NOT_KNOWN: News = {
  kind: 'warning',
  code: 'OUTCOME_UNKNOWN',
  message: 'No answer came. Check whether your request went through before you send it again.',
};

export interface Closer {
  /** Asks whether a key's request was carried out. If it has not arrived, the server will now refuse it. */
  close?(key: string, subject: string): Promise<Reply<{ wasDone: boolean }>>;
  isSameUser(): boolean;
  tell(news: News): void;
}

/** With an error, the server could not be asked and the key is still open. */
type Closed = { wasDone?: boolean; error?: ApiError };

/** Finds out what became of an inherited key, says so, and frees its subject for a new request. */
export async function closeKey(keys: OpenKeys, subject: string, closer: Closer): Promise<Closed> {
  const open = keys.get(subject);
  if (!open?.isInherited) return {};
  const reply = await closer.close?.(open.key, subject);
  if (reply?.error && outcomeOf(reply, true).step === 'unknown') return { error: reply.error };
  const wasDone = reply?.data?.wasDone;
  if (closer.isSameUser() && keys.get(subject) === open) {
    keys.delete(subject);
    closer.tell(wasDone === undefined ? NOT_KNOWN : wasDone ? DONE : NOT_DONE);
  }
  return { wasDone };
}

/** Closes every key that a reload cut off from its answer. */
export async function closeInherited(keys: OpenKeys, user: string, closer: Closer): Promise<void> {
  const own = [...keys.keys()].filter((subject) => partsOf(subject).user === user);
  await Promise.all(own.map((subject) => closeKey(keys, subject, closer)));
}
