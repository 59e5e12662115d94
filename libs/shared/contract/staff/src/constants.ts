export const STAFF_NAME_PATTERN = /^[a-z0-9][a-z0-9._@-]{1,63}$/i;
export const STAFF_PASSWORD_LENGTH = { min: 12, max: 200 } as const;

export const MAX_ADJUSTMENT = 4_000_000;
