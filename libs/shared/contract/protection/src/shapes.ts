import { z } from 'zod';
import {
  BREAK_KINDS,
  LIMIT_KINDS,
  LIMIT_PERIODS,
  MAX_EXCLUSION_MONTHS,
  MAX_LIMIT_AMOUNT,
  MIN_EXCLUSION_MONTHS,
} from './constants';

const limitNameSchema = z.object({ kind: z.enum(LIMIT_KINDS), period: z.enum(LIMIT_PERIODS) });

const INVALID = 'LIMIT_AMOUNT_INVALID';
export const limitChangeSchema = limitNameSchema.extend({
  amount: z.number(INVALID).min(0, INVALID).max(MAX_LIMIT_AMOUNT, INVALID).nullable(),
  /** The player expects it to apply now. It is refused if it would only start or join a wait. */
  atOnce: z.boolean().optional(),
});
export type LimitChange = z.infer<typeof limitChangeSchema>;

const playerLimitSchema = limitNameSchema.extend({
  amount: z.number(),
  used: z.number(),
  left: z.number(),
  resetsAt: z.string(),
});
export type PlayerLimit = z.infer<typeof playerLimitSchema>;

const pendingLimitSchema = limitNameSchema.extend({
  /** Null removes the limit. */
  amount: z.number().nullable(),
  confirmFrom: z.string(),
  lapsesAt: z.string(),
  canConfirm: z.boolean(),
});
export type PendingLimit = z.infer<typeof pendingLimitSchema>;

export const playerLimitsSchema = z.object({
  limits: z.array(playerLimitSchema),
  pending: z.array(pendingLimitSchema),
});
export type PlayerLimits = z.infer<typeof playerLimitsSchema>;

/** `until` is null for a closed account. */
const playerBreakSchema = z.object({ kind: z.enum(BREAK_KINDS), until: z.string().nullable() });
export type PlayerBreak = z.infer<typeof playerBreakSchema>;

export const protectionStateSchema = playerLimitsSchema.extend({
  /** Of several, the one that ends last. */
  break: playerBreakSchema.nullable(),
  /** The last to end of the exclusions that other accounts with the player's number have put on this one. */
  inheritedExclusion: z.object({ until: z.string() }).nullable(),
  /** Null is off. */
  realityCheckMinutes: z.number().nullable(),
  /** Deposits wait until the player sets a limit or declines to. */
  mustChooseLimits: z.boolean(),
  /** What stands between a newcomer to a strict brand and play. */
  nextStep: z.enum(['verify', 'limits', 'await_verification', 'deposit', 'await_deposit']).nullable(),
});
export type ProtectionState = z.infer<typeof protectionStateSchema>;

/** Times are spans and not moments, so that a device's own clock may be wrong. */
export const sittingSchema = z.object({
  /** Until the next reality check: 0 when one is due, and null when they are off. */
  checkInMs: z.number().nullable(),
  minutes: z.number(),
  /** Of what was settled in this sitting. Given only when a check is due. */
  net: z.number().nullable(),
  /** Until this sign-in ends, if the player does nothing. */
  idleInMs: z.number().nullable(),
});
export type Sitting = z.infer<typeof sittingSchema>;

const moneyFlowsSchema = z.object({ deposited: z.number(), withdrawn: z.number(), net: z.number() });
export type MoneyFlows = z.infer<typeof moneyFlowsSchema>;

export const playerActivitySchema = z.object({
  /** Every day of the period, oldest first. */
  days: z.array(moneyFlowsSchema.extend({ day: z.string() })),
  total: moneyFlowsSchema,
});
export type PlayerActivity = z.infer<typeof playerActivitySchema>;

export const lengthBetween = (min: number, max: number, code: string): z.ZodNumber =>
  z.number(code).int(code).min(min, code).max(max, code);

export const exclusionMonths = lengthBetween(MIN_EXCLUSION_MONTHS, MAX_EXCLUSION_MONTHS, 'EXCLUSION_LENGTH');
