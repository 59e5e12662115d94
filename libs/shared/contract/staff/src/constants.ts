export const STAFF_NAME_PATTERN = /^[a-z0-9][a-z0-9._@-]{1,63}$/i;
export const STAFF_PASSWORD_LENGTH = { min: 12, max: 200 } as const;

export const MAX_ADJUSTMENT = 4_000_000;

/** What can need a second person. A `bounce` returns the money of a payout that was recorded as sent. */
export const APPROVAL_KINDS = ['payout', 'adjustment', 'bounce', 'threshold'] as const;
export type ApprovalKind = (typeof APPROVAL_KINDS)[number];

/** One lapses when its withdrawal ends, or its threshold is changed, before anybody has decided it. */
export const APPROVAL_STATUSES = ['pending', 'approved', 'declined', 'lapsed'] as const;
export type ApprovalStatus = (typeof APPROVAL_STATUSES)[number];

/** In a brand's currency, until its staff set one. */
export const DEFAULT_THRESHOLD = { real: 2000, play: 10_000 } as const;
export const MAX_THRESHOLD = 1_000_000_000;
/** What single people moved for a player within this time counts towards the threshold. */
export const THRESHOLD_WINDOW_HOURS = 24;
/** One person's adjustments over all of a brand's players may reach this many thresholds in that time. */
export const THRESHOLDS_PER_PERSON = 5;
/** How long someone with no colleague waits before they may confirm their own request. */
export const ALONE_WAIT_HOURS = 24;

export const PLAYER_TAGS = { perPlayer: 12, length: 24, suggested: 200 } as const;

/** How long a real-money brand keeps a player's records after they ask to be erased. */
export const RETENTION_YEARS = { min: 1, usual: 5, max: 15 } as const;

export const RECOVERY_CODE_COUNT = 10;
