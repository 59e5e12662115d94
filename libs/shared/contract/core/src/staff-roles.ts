export const STAFF_ROLES = ['admin', 'finance', 'compliance', 'trader', 'support'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

/** The most characters in a reason given for a decision, and in a note on a player. */
export const STAFF_TEXT_MAX = { reason: 500, note: 2000 } as const;
