import { byLanguage, errorBodySchema, textLine } from '@pavilion/contract/schemas';
import { z } from 'zod';
import {
  BONUS_AUDIENCES,
  BONUS_CODE_PATTERN,
  BONUS_GAMES,
  BONUS_LIMITS,
  BONUS_PRODUCTS,
  BONUS_STATUSES,
  BONUS_TYPES,
  CASHBACK_PERIODS,
} from './constants';

const twoDecimals = (min: number, max: number): z.ZodNumber =>
  z
    .number()
    .min(min)
    .max(max)
    .refine((value) => /^\d+(\.\d\d?)?$/.test(String(value)), 'must have two decimals at most');
const money = twoDecimals(0.01, BONUS_LIMITS.amount).nullable();
const whole = (min: number, max: number): z.ZodNumber => z.number().int().min(min).max(max);
const name = textLine(BONUS_LIMITS.nameLength);

/** A claim keeps these as they were when it was made. */
export const bonusTermsSchema = z.object({
  name,
  /** A language that is left out shows the brand's default one, or else `name`, which stands for English. */
  translatedNames: byLanguage(name),
  code: z
    .string()
    .regex(BONUS_CODE_PATTERN, 'must be 3 to 20 capital letters or digits, and begin with a letter'),
  type: z.enum(BONUS_TYPES),
  product: z.enum(BONUS_PRODUCTS),
  /** Either `amount`, or `percent` with `cap`. */
  amount: money,
  percent: whole(1, BONUS_LIMITS.percent).nullable(),
  cap: money,
  /** Null needs no deposit. */
  minDeposit: money,
  /** Of cashback only. */
  period: z.enum(CASHBACK_PERIODS).nullable(),
  /** How many times the bonus must be staked. */
  rollover: whole(0, BONUS_LIMITS.rollover),
  parts: whole(1, BONUS_LIMITS.parts),
  /** The percentage of a stake that counts. A game that is left out counts in full. */
  weights: z.partialRecord(z.enum([...BONUS_GAMES.casino, ...BONUS_GAMES.sports]), whole(0, 100)),
  minOdds: twoDecimals(1.01, BONUS_LIMITS.odds).nullable(),
  /** The most that one round or market counts for. */
  maxStake: money,
  /** From the claim to its expiry. */
  days: whole(1, BONUS_LIMITS.days),
});
export type BonusTerms = z.infer<typeof bonusTermsSchema>;

/** For one player. It has a rollover, since a bonus without one would be an adjustment of their cash. */
export const bonusGrantSchema = bonusTermsSchema.pick({ product: true, days: true }).extend({
  amount: twoDecimals(0.01, BONUS_LIMITS.amount),
  rollover: whole(1, BONUS_LIMITS.rollover),
});
export type BonusGrant = z.infer<typeof bonusGrantSchema>;

const moment = z.iso.datetime({ offset: true }).nullable();

export const offerSettingsSchema = bonusTermsSchema.extend({
  startsAt: moment,
  endsAt: moment,
  audience: z.enum(BONUS_AUDIENCES),
  /** Null is no limit. */
  claimsPerPlayer: whole(1, BONUS_LIMITS.claims).nullable(),
  maxClaims: whole(1, BONUS_LIMITS.claims).nullable(),
  isEnabled: z.boolean(),
});
export type OfferSettings = z.infer<typeof offerSettingsSchema>;

export const bonusOfferSchema = offerSettingsSchema.omit({ maxClaims: true, isEnabled: true }).extend({
  /** Counts the edits. Send it with a claim, to be refused if the terms have changed since they were read. */
  revision: z.number(),
  /** What a claim would give now. Null for a visitor, and when it would be refused. */
  claimable: z.number().nullable(),
  refusal: errorBodySchema.nullable(),
});
export type BonusOffer = z.infer<typeof bonusOfferSchema>;

export const bonusClaimSchema = z.object({
  id: z.number(),
  name: z.string(),
  code: z.string(),
  type: z.enum(BONUS_TYPES),
  amount: z.number(),
  parts: z.number(),
  expires: z.string(),
  rolloverAmount: z.number(),
  status: z.enum(BONUS_STATUSES),
  /** Whether stakes count toward it now. */
  activated: z.boolean(),
  /** What has counted toward the rollover, and what is left of it. */
  staked: z.number(),
  leftToStake: z.number(),
  partsReleased: z.number(),
  /** These three add up to `amount`. */
  released: z.number(),
  locked: z.number(),
  forfeited: z.number(),
  claimedAt: z.string(),
  endedAt: z.string().nullable(),
  terms: bonusTermsSchema,
});
export type BonusClaim = z.infer<typeof bonusClaimSchema>;

export const bonusPartSchema = z.object({
  number: z.number(),
  amount: z.number(),
  /** This part's share of the rollover, and how much of that has been staked. */
  rolloverAmount: z.number(),
  staked: z.number(),
  status: z.enum(['released', 'locked', 'forfeited']),
});
export type BonusPart = z.infer<typeof bonusPartSchema>;

export const bonusStatsSchema = z.object({
  claims: z.number(),
  completed: z.number(),
  totalClaimed: z.number(),
  totalReleased: z.number(),
  totalLocked: z.number(),
  totalForfeited: z.number(),
  active: bonusClaimSchema.nullable(),
});
export type BonusStats = z.infer<typeof bonusStatsSchema>;

export const loyaltySchema = z.object({
  points: z.number(),
  /** What the whole points would convert to. */
  value: z.number(),
  /** Hundredths of a percent of a stake, which is also the points that 100 staked earns. */
  rateBps: z.number(),
  exchangeRateBps: z.number(),
  isOnBreak: z.boolean(),
});
