import { textLine, walletSchema } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { MAX_FAVOURITE_SPORTS, MAX_STAKE_BUTTONS, ODDS_FORMATS } from './constants';
import { BANNABLE_PRODUCTS } from './restrictions';

const userSchema = z.object({
  id: z.number(),
  username: z.string(),
  name: z.string(),
  isDemo: z.boolean(),
});
export type User = z.infer<typeof userSchema>;

export const signedInSchema = z.object({ token: z.string(), user: userSchema });
export type SignedIn = z.infer<typeof signedInSchema>;

export const preferencesSchema = z.object({
  stakeButtons: z.array(z.number()).min(1).max(MAX_STAKE_BUTTONS),
  oddsFormat: z.enum(ODDS_FORMATS),
  /** Starred matches and competitions, as the browser names them. Absent until the player stars one. */
  favourites: z.array(textLine(250)).max(MAX_FAVOURITE_SPORTS).optional(),
});
export type Preferences = z.infer<typeof preferencesSchema>;

export const restrictionsSchema = z.object({
  /** Of the maximum that each market or game has for others. */
  percent: z.number().nullable(),
  /** For any one stake. */
  max: z.number().nullable(),
  bannedProducts: z.array(z.enum(BANNABLE_PRODUCTS)),
  areWithdrawalsHeld: z.boolean(),
});
/** What staff have put on one account. */
export type AccountRestrictions = z.infer<typeof restrictionsSchema>;

export const profileSchema = userSchema.extend({
  wallet: walletSchema,
  preferences: preferencesSchema,
  email: z.string().optional(),
  /** In the international form. A demo user has none. */
  mobile: z.string().optional(),
  isMobileVerified: z.boolean().optional(),
  createdAt: z.string().optional(),
  /** Present during a time-out or an exclusion, and for a closed account. No marketing is shown then. */
  isOnBreak: z.boolean().optional(),
  /** Present while staff have put any on the account. */
  restrictions: restrictionsSchema.optional(),
  /** Absent if it never was. */
  passwordChangedAt: z.string().optional(),
  /** Present while two-factor sign-in is on. */
  twoFactor: z.object({ recoveryCodesLeft: z.number() }).optional(),
});
export type Profile = z.infer<typeof profileSchema>;

export const deviceSchema = z.object({
  id: z.number(),
  userAgent: z.string(),
  address: z.string(),
  signedInAt: z.string(),
  lastSeenAt: z.string(),
  isCurrent: z.boolean(),
});
export type Device = z.infer<typeof deviceSchema>;

/** A form's field. One that is left out counts as empty, so that its own rule names what is wrong. */
export const formText = z
  .string()
  .nullish()
  .transform((text) => text ?? '');
