import { codeOf } from '@pavilion/runtime';

export const DISK_FULL = '53100';
export const NOT_OPEN = '57P03';
/** The embedded database turns read-only when it is short of space, and so do hosted servers. */
const READ_ONLY = '25006';

const UNAVAILABLE_CODE = /^(08|25P03|53|55P03|57P|ECONN|EPIPE|ETIMEDOUT)/;
const UNAVAILABLE_MESSAGE =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered)/;

/** An error as PostgreSQL would have sent it. */
export const databaseError = (code: string, message: string): Error =>
  Object.assign(new Error(message), { code });

export const isStorageFull = (error: unknown): boolean =>
  [DISK_FULL, READ_ONLY].includes(codeOf(error) ?? '');

/** True when the database is away, busy or full, so that the same request may work later. */
export function isDatabaseUnavailable(error: unknown): boolean {
  return (
    isStorageFull(error) ||
    UNAVAILABLE_CODE.test(codeOf(error) ?? '') ||
    UNAVAILABLE_MESSAGE.test((error as Error | null)?.message ?? '')
  );
}
