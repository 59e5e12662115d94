export const IDLE_TRANSACTION_MS = 60_000;

/** What a PostgreSQL server is told as a connection starts, or, behind a pooler, as each transaction does. */
export const SESSION_SETTINGS = [
  // Estimates rise with the tables, and past a threshold a query of 2 ms would be compiled for 60 ms or more each time.
  'jit=off',
  // A process that froze must not keep its locks, whether it stopped asking or stopped reading an answer.
  `idle_in_transaction_session_timeout=${IDLE_TRANSACTION_MS}`,
  'tcp_user_timeout=10000',
];

/** A node that says nothing for this long in a transaction is frozen, and loses its locks. */
const FROZEN_AFTER_MS = 5000;
/** Shorter than that, or a frozen node's waiting transactions would each get the lock in turn, and sit on it. */
export const SERVING_LOCK_WAIT_MS = 4000;
/** Far longer than a healthy transaction keeps a row that players wait for. */
export const SHORT_LOCK_WAIT_MS = 250;

export const lockSettings = (waitMs: number): string[] => [
  `idle_in_transaction_session_timeout=${FROZEN_AFTER_MS}`,
  `lock_timeout=${waitMs}`,
];

/** What follows `begin`. */
export const setLocally = (settings: readonly string[]): string =>
  settings.map((setting) => `; set local ${setting}`).join('');
