export const STAFF_ROLES = ['admin', 'finance', 'compliance', 'trader', 'support'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

/** Who, besides `admin`, may open a player's page. */
export const DESK_ROLES = ['support', 'finance', 'compliance'] as const;

/** The most characters in a reason given for a decision, and in a note on a player. */
export const STAFF_TEXT_MAX = { reason: 500, note: 2000 } as const;

/**
 * Whether a staff POST honours an Idempotency-Key. A key keeps a hash of the request, so those that carry
 * a password do not. Nor do uploads, which can safely arrive twice.
 */
export const isKeyedStaffPost = (path: string): boolean =>
  /^\/admin\/(?!login$|signout|me\/|backups\/.*download$|bank-import$|brands\/import$|.*\/(pictures|logos|fonts|language-files)$)/.test(
    path,
  );

/** What stands in a record in place of an erased player's details. */
export const ERASED = '[erased]';
