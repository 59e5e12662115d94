import { BRAND_STATUSES } from '@pavilion/contract';
import {
  brandDefinitionSchema,
  defineRoutes,
  fileReply,
  textLine,
  timeZoneName,
} from '@pavilion/contract/schemas';
import { z } from 'zod';
import { MAX_BRAND_PICTURE_BYTES, SITE_TEXT_MAX } from './constants';
import {
  announcementSchema,
  bannerSchema,
  imageAddress,
  newAnnouncementsSchema,
  newBannersSchema,
} from './content-shapes';
import { siteMessageRoutes } from './message-routes';

const appDetailsSchema = z.object({
  BRAND_STATUS: z.enum(BRAND_STATUSES),
  SEO_TITLE: z.string(),
  /** 0 means that a one-time code is required. */
  OTP: z.number(),
  IS_EMAIL: z.boolean(),
  /** Empty for the brand's built-in logo. */
  LOGO_URL: z.string(),
  /** Sent once the brand has been published in the studio. It rises with each publish. */
  BRAND_VERSION: z.number().optional(),
  /** Sent only where the back office is not served, which is on the ports of `--lan`. */
  NO_BACK_OFFICE: z.boolean().optional(),
});
export type AppDetails = z.infer<typeof appDetailsSchema>;

const publishedBrandSchema = z.object({
  version: z.number(),
  definition: brandDefinitionSchema,
  /** The tokens of both themes. */
  css: z.string(),
});
export type PublishedBrand = z.infer<typeof publishedBrandSchema>;

/** A field left out stays as it is, and null returns it to the brand's definition. */
const settingsChangeSchema = z.strictObject({
  status: z.enum(BRAND_STATUSES).optional(),
  title: textLine(SITE_TEXT_MAX.title).nullish(),
  logoUrl: imageAddress.nullish(),
  otpRequired: z.boolean().nullish(),
  emailRequired: z.boolean().nullish(),
  timeZone: timeZoneName.nullish(),
});

const brandSettingsSchema = z.object({
  id: z.string(),
  name: z.string(),
  status: z.enum(BRAND_STATUSES),
  /** Those of the brand, in which banners and announcements can be written. */
  languages: z.array(z.string()),
  /** Of its reports and lists. Until staff choose one, that of its first country, or UTC. */
  timeZone: z.string(),
  /** Null where the brand's definition applies. */
  overrides: z.object({
    title: z.string().nullable(),
    logoUrl: z.string().nullable(),
    otpRequired: z.boolean().nullable(),
    emailRequired: z.boolean().nullable(),
  }),
  /** What the definition says, for the flags. */
  defaults: z.object({ otpRequired: z.boolean(), emailRequired: z.boolean() }),
  banners: z.array(bannerSchema),
  /** Changes with the banners, which can be too large to send back as `seen`. */
  bannersRevision: z.string(),
  hasOwnBanners: z.boolean(),
  announcements: z.array(announcementSchema),
});
export type BrandSettings = z.infer<typeof brandSettingsSchema>;

const seen = brandSettingsSchema
  .pick({ status: true, timeZone: true, overrides: true, bannersRevision: true, announcements: true })
  .partial()
  .optional();

const houseRulesSchema = z.object({
  /** For a fancy market that is open when its innings is cut short. */
  fancyRain: z.enum(['void', 'settle']),
  fancyPenaltyRuns: z.enum(['counted', 'ignored']),
});

const forVisitors = { method: 'GET', access: 'visitor', duringMaintenance: true } as const;
const changingBrand = {
  method: 'POST',
  access: 'staff',
  params: z.object({ brandId: textLine(30) }),
} as const;

export const siteRoutes = defineRoutes({
  ...siteMessageRoutes,
  appDetails: {
    ...forVisitors,
    path: '/getAppDetails',
    summary: "The brand's status, title, logo and flags",
    data: appDetailsSchema,
  },
  publishedBrand: {
    ...forVisitors,
    path: '/app/brand',
    summary: "The brand's definition and tokens, for a page that was opened before they changed",
    data: publishedBrandSchema,
  },
  demoAvailability: {
    ...forVisitors,
    path: '/app/demo',
    summary: 'Whether demo login is offered',
    data: z.object({ hasDemoUsers: z.boolean() }),
  },
  houseRules: {
    ...forVisitors,
    path: '/app/rules',
    summary: 'The rules of settlement that the operator chooses',
    data: houseRulesSchema,
  },
  banners: {
    ...forVisitors,
    path: '/getBanners',
    summary: "The home page's banners, in order",
    data: z.array(bannerSchema),
  },
  announcements: {
    ...forVisitors,
    path: '/announcement/display',
    summary: 'The announcements shown above every page',
    data: z.array(announcementSchema),
  },
  brandSettings: {
    method: 'GET',
    path: '/admin/brands',
    summary: "Every brand's status, overrides, banners and announcements",
    access: 'staff',
    roles: ['support'],
    data: z.array(brandSettingsSchema),
  },
  changeBrandSettings: {
    ...changingBrand,
    path: '/admin/brands/:brandId/settings',
    summary: "Override a brand's status, title, logo, time zone or registration flags",
    rate: 'protective',
    body: settingsChangeSchema.extend({ seen }),
    data: brandSettingsSchema,
  },
  replaceBanners: {
    ...changingBrand,
    path: '/admin/brands/:brandId/banners',
    summary: "Replace a brand's banners. Null brings back the samples",
    body: z.object({ banners: newBannersSchema.nullable(), seen }),
    data: brandSettingsSchema,
  },
  uploadBrandPicture: {
    ...changingBrand,
    path: '/admin/brands/:brandId/pictures',
    summary: 'Upload a picture for a brand',
    files: { picture: 'required' },
    maxFileBytes: MAX_BRAND_PICTURE_BYTES,
    body: z.object({
      kind: z.enum(['logo', 'banner', 'icon', 'hero', 'share', 'badge']),
      /** The one theme that a logo is for. Left out, it is made readable in both. */
      mode: z.enum(['dark', 'light']).optional(),
    }),
    data: z.object({ url: z.string() }),
  },
  brandPicture: {
    ...fileReply,
    method: 'GET',
    path: '/pictures/:name',
    summary: 'A logo or banner picture that staff uploaded',
    access: 'open',
    params: z.object({ name: textLine(60) }),
  },
  brandFile: {
    ...fileReply,
    method: 'GET',
    path: '/brand-files/:name',
    summary: 'A font, a page or texts that staff gave a brand',
    access: 'open',
    params: z.object({ name: textLine(60) }),
  },
  replaceAnnouncements: {
    ...changingBrand,
    path: '/admin/brands/:brandId/announcements',
    summary: "Replace a brand's announcements",
    roles: ['support'],
    body: z.object({ announcements: newAnnouncementsSchema, seen }),
    data: brandSettingsSchema,
  },
});
