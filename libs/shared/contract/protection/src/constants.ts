import type { BrandDefinition } from '@pavilion/contract';

export const LIMITS_PATH = '/limits';
export const BREAKS_PATH = '/limits#breaks';

export const LIMIT_KINDS = ['deposit', 'loss', 'stake'] as const;
export type LimitKind = (typeof LIMIT_KINDS)[number];

/** Calendar periods in UTC, shortest first. A week starts on Monday. */
export const LIMIT_PERIODS = ['day', 'week', 'month'] as const;
export type LimitPeriod = (typeof LIMIT_PERIODS)[number];

export const MAX_LIMIT_AMOUNT = 1_000_000_000;
/** Raising or removing a limit waits this long, and can then be confirmed for LIMIT_CONFIRM_DAYS. */
export const LIMIT_WAIT_HOURS = 24;
export const LIMIT_CONFIRM_DAYS = 7;

export const BREAK_KINDS = ['time_out', 'exclusion', 'closed'] as const;
export type BreakKind = (typeof BREAK_KINDS)[number];

export const MAX_TIME_OUT_DAYS = 42;
export const MIN_EXCLUSION_MONTHS = 6;
export const MAX_EXCLUSION_MONTHS = 60;
/** What the screens offer. The routes take any length in the range. */
export const TIME_OUT_CHOICES = [1, 2, 3, 7, 14, 28, 42] as const;
export const EXCLUSION_CHOICES = [6, 12, 24, 36, 60] as const;

export const REALITY_CHECK_MINUTES = [15, 30, 60] as const;
export const STRICT_REALITY_CHECK_MINUTES = 60;
const STRICT_IDLE_MINUTES = 30;
export const MAX_ACTIVITY_DAYS = 366;

export const REVIEW_SIGNALS = ['deposits', 'losses', 'night_play'] as const;
export type ReviewSignal = (typeof REVIEW_SIGNALS)[number];

/** How long a player may be idle before they must sign in again. Null where the brand does not ask it. */
export function idleMinutesOf(
  brand: Pick<BrandDefinition, 'protectionProfile' | 'idleMinutes'>,
): number | null {
  const { protectionProfile, idleMinutes = null } = brand;
  return protectionProfile === 'strict'
    ? Math.min(idleMinutes ?? Infinity, STRICT_IDLE_MINUTES)
    : idleMinutes;
}
