import { FEATURE_IDS, MONEY_MODES, STAFF_ROLES } from '@pavilion/contract';
import { defineRoutes, laterSignOut, rowId, staffDaysQuery, textLine } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { approvalRoutes } from './approval-routes';
import { backupRoutes } from './backup-routes';
import { STAFF_NAME_PATTERN, STAFF_PASSWORD_LENGTH } from './constants';
import { erasureRoutes } from './erasure-routes';
import { staffLogRoutes } from './log-routes';
import { playerFileRoutes } from './player-file-routes';
import { staffPlayerRoutes } from './player-routes';

const staffAccountSchema = z.object({
  id: z.number(),
  username: z.string(),
  roles: z.array(z.enum(STAFF_ROLES)),
  /** Null is every brand, those added later too. */
  brandIds: z.array(z.string()).nullable(),
  hasTwoFactor: z.boolean(),
  isDisabled: z.boolean(),
  lastLoginAt: z.iso.datetime().nullable(),
});
export type StaffAccount = z.infer<typeof staffAccountSchema>;

const staffBrandSchema = z.object({
  id: z.string(),
  name: z.string(),
  currency: z.string(),
  moneyMode: z.enum(MONEY_MODES),
  features: z.array(z.enum(FEATURE_IDS)),
  languages: z.array(z.string()),
  /** Its days begin and end by this zone, in reports and lists. */
  timeZone: z.string(),
});
export type StaffBrand = z.infer<typeof staffBrandSchema>;

const staffProfileSchema = staffAccountSchema.extend({
  /** The brands that the account may see. */
  brands: z.array(staffBrandSchema),
  /** The routes that it may not call, as `POST /admin/staff`. The console hides what needs them. */
  refusedRoutes: z.array(z.string()),
  isTwoFactorRequired: z.boolean(),
  recoveryCodesLeft: z.number(),
});
export type StaffProfile = z.infer<typeof staffProfileSchema>;

const accessSchema = z.object({
  roles: z.array(z.enum(STAFF_ROLES)).min(1).max(STAFF_ROLES.length),
  brandIds: z.array(textLine(30)).min(1).max(200).nullable(),
});
export type StaffAccess = z.infer<typeof accessSchema>;

const password = z.string().min(1).max(STAFF_PASSWORD_LENGTH.max);
/** The authenticator's. Once two-factor sign-in is on, a recovery code will do in its place. */
const code = textLine(60);
/** Given this once, and never again. */
const withRecoveryCodes = z.object({ recoveryCodes: z.array(z.string()) });
const withPassword = z.object({ account: staffAccountSchema, password: z.string() });

const own = { method: 'POST', access: 'staff', roles: STAFF_ROLES } as const;
const managing = { method: 'POST', access: 'staff', allBrands: true } as const;
const managingOne = { ...managing, params: z.object({ id: rowId }) } as const;

export const staffRoutes = defineRoutes({
  ...approvalRoutes,
  ...backupRoutes,
  ...staffLogRoutes,
  ...staffPlayerRoutes,
  ...playerFileRoutes,
  ...erasureRoutes,
  staffLogin: {
    method: 'POST',
    path: '/admin/login',
    summary: 'Sign in as staff. An account with two-factor sign-in also gives its code',
    rate: 'sign-in',
    access: 'open',
    body: z.object({ username: textLine(200), password, code: code.optional() }),
    data: z.object({ token: z.string() }),
  },
  staffSignOut: {
    ...own,
    path: '/admin/signout',
    summary: 'End this staff session',
    rate: 'protective',
    data: z.object({ signedOut: z.literal(true) }),
  },
  staffSignOutLater: { ...laterSignOut, path: '/admin/signout/later', access: 'open' },
  staffProfile: {
    ...own,
    method: 'GET',
    path: '/admin/me',
    summary: 'The signed-in staff account, its brands and what it may not call',
    data: staffProfileSchema,
  },
  changeStaffPassword: {
    ...own,
    path: '/admin/me/password',
    summary: "Change one's own password, and end one's other sessions",
    body: z.object({ password, newPassword: password.min(STAFF_PASSWORD_LENGTH.min) }),
    data: staffAccountSchema,
  },
  startStaffTwoFactor: {
    ...own,
    path: '/admin/me/two-factor/start',
    summary: 'Begin to set up an authenticator',
    body: z.object({ password }),
    data: z.object({ secret: z.string(), uri: z.string() }),
  },
  confirmStaffTwoFactor: {
    ...own,
    path: '/admin/me/two-factor/confirm',
    summary: "Turn on two-factor sign-in, and end one's other sessions",
    body: z.object({ code }),
    data: staffAccountSchema.extend(withRecoveryCodes.shape),
  },
  renewStaffRecoveryCodes: {
    ...own,
    path: '/admin/me/two-factor/recovery-codes',
    summary: "Replace one's own recovery codes",
    body: z.object({ password, code }),
    data: withRecoveryCodes,
  },
  stopStaffTwoFactor: {
    ...own,
    path: '/admin/me/two-factor/stop',
    summary: "Turn off one's own two-factor sign-in",
    body: z.object({ password, code }),
    data: staffAccountSchema,
  },
  staffAccounts: {
    ...managing,
    method: 'GET',
    path: '/admin/staff',
    summary: 'Every staff account',
    exports: 'staff accounts',
    query: staffDaysQuery,
    data: z.array(staffAccountSchema),
  },
  addStaff: {
    ...managing,
    path: '/admin/staff',
    summary: 'Add a staff account, with a generated password',
    body: accessSchema.extend({
      username: z.string().trim().regex(STAFF_NAME_PATTERN, 'must be 2 to 64 letters, digits or . _ @ -'),
    }),
    data: withPassword,
  },
  changeStaff: {
    ...managingOne,
    path: '/admin/staff/:id',
    summary: "Change a staff account's roles or brands, or disable it",
    rate: 'protective',
    body: z.strictObject({
      ...accessSchema.partial().shape,
      isDisabled: z.boolean().optional(),
      seen: staffAccountSchema.pick({ roles: true, brandIds: true }).optional(),
    }),
    data: staffAccountSchema,
  },
  resetStaffPassword: {
    ...managingOne,
    path: '/admin/staff/:id/reset-password',
    summary: 'Give a staff account a new password, and end its sessions',
    data: withPassword,
  },
  resetStaffTwoFactor: {
    ...managingOne,
    path: '/admin/staff/:id/reset-two-factor',
    summary: "Turn off a staff account's two-factor sign-in, and end its sessions",
    data: staffAccountSchema,
  },
});
