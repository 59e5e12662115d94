import { byLanguage, wordingUpTo } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { SITE_LIST_MAX, SITE_PATH_PATTERN, SITE_TEXT_MAX } from './constants';

const MAX_IMAGE_CHARACTERS = 100_000;

const HTTPS_ADDRESS = /^https:\/\/[^\s\\\p{Cc}\p{Cs}]{1,2000}$/u;
const EMBEDDED_IMAGE = /^data:image\/(png|jpeg|webp|avif|gif|svg\+xml);base64,[\w+/]+={0,2}$/;

export const imageAddress = z
  .string()
  .trim()
  .max(MAX_IMAGE_CHARACTERS)
  .refine(
    (address) => [SITE_PATH_PATTERN, HTTPS_ADDRESS, EMBEDDED_IMAGE].some((form) => form.test(address)),
    'must be a path on the site, an https address or a base64 data: address of an image',
  );

const wording = byLanguage(z.string());
const hasWords = (texts: object): boolean => Object.keys(texts).length > 0;
const NO_WORDS = 'must be given in at least one language';

export const bannerSchema = z.object({
  id: z.string(),
  order: z.number(),
  image: z.string(),
  /** A path on the site. */
  link: z.string().nullable(),
  title: wording,
  text: wording,
});
export type Banner = z.infer<typeof bannerSchema>;

export const announcementSchema = z.object({
  /** Follows the wording, so a player who closed an announcement sees it again only if it changes. */
  id: z.string(),
  text: wording,
});
export type Announcement = z.infer<typeof announcementSchema>;

export const newBannersSchema = z
  .array(
    z.object({
      image: imageAddress,
      link: z
        .string()
        .trim()
        .regex(SITE_PATH_PATTERN, 'must be a path on the site, such as /inplay')
        .nullish(),
      title: wordingUpTo(SITE_TEXT_MAX.bannerTitle).refine(hasWords, NO_WORDS),
      text: wordingUpTo(SITE_TEXT_MAX.bannerText).optional(),
    }),
  )
  .max(SITE_LIST_MAX.banners);
export type NewBanner = z.infer<typeof newBannersSchema>[number];

export const newAnnouncementsSchema = z
  .array(z.object({ text: wordingUpTo(SITE_TEXT_MAX.announcement).refine(hasWords, NO_WORDS) }))
  .max(SITE_LIST_MAX.announcements);
export type NewAnnouncement = z.infer<typeof newAnnouncementsSchema>[number];
