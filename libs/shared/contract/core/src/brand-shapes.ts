import { z } from 'zod';
import {
  ARTICLE_IDS,
  FEATURE_IDS,
  FOCUSES,
  FONT_IDS,
  GATEWAYS,
  LANGUAGE_TAG,
  LEGAL_PAGES,
  MAX_LANGUAGES,
  MAX_BADGES,
  MAX_FOOTER_LINKS,
  MAX_LINK_LABEL_LENGTH,
  MONEY_MODES,
  type Wording,
} from './brand';
import { isRightToLeft } from './languages';
import { textLine } from './route';

const HOST_NAME = /^[a-z\d]([a-z\d-]*[a-z\d])?(\.[a-z\d]([a-z\d-]*[a-z\d])?)*$/;

const FILE_PATH = /^\/(?!\/)[\w./@+-]{1,300}$/;
const LINK = /^(\/(?!\/)|https:\/\/|mailto:|tel:)[^\s\\\p{Cc}\p{Cs}]{0,500}$/u;

const image = z.string().min(1);
/** A file of the brand's build, or one that the studio stored. */
const file = z.string().regex(FILE_PATH, 'must be the path of one of the brand’s files');
const link = z.string().regex(LINK, 'must be a path on the site, or an https:, mailto: or tel: address');
const country = z.string().regex(/^[A-Z]{2}$/, 'must be a country code of two capital letters, such as GB');
export const uploadedFontSchema = z.strictObject({
  name: textLine(60),
  url: file,
  /** Its digits can all be one width. Otherwise text takes Inter's. */
  isTabular: z.boolean().optional(),
  /** It has one light weight, so the browser thickens it for bold text. */
  lacksBold: z.boolean().optional(),
});
const font = z.union([z.enum(FONT_IDS), uploadedFontSchema]);

export const languageTag = z.string().regex(LANGUAGE_TAG, 'must be a language code, such as de or pt-BR');

/** A language that a site can be shown in. */
export const siteLanguage = languageTag.refine(
  (tag) => !isRightToLeft(tag),
  'is written from right to left, which the site’s layout cannot show',
);

export const byLanguage = <Value>(
  value: z.ZodType<Value>,
): z.ZodType<Partial<Record<string, Value>>, Partial<Record<string, Value>>> =>
  z
    .record(languageTag, value)
    .refine(
      (values) => Object.keys(values).length <= 2 * MAX_LANGUAGES,
      `must have ${2 * MAX_LANGUAGES} languages at most`,
    ) as z.ZodType<Record<string, Value>, Record<string, Value>>;

export const wordingUpTo = (maxLength: number): z.ZodType<Wording, Wording> =>
  byLanguage(textLine(maxLength));

/** A brand as its build emits it in brand.json, with every default filled in. */
export const brandDefinitionSchema = z.object({
  id: z
    .string()
    .regex(
      /^[a-z][a-z0-9-]{1,29}$/,
      'must be 2 to 30 lower-case letters, digits or dashes, starting with a letter',
    ),
  name: z.string().min(1).max(40),
  /** Host names that serve the brand, besides `ID.localhost`. */
  domains: z
    .array(z.string().regex(HOST_NAME, 'must be a lower-case host name, with no scheme or port'))
    .max(20),
  logos: z.object({ dark: image, light: image }),
  /** A square mark, from which the favicon and the app icons are made. */
  icon: image,
  /** The picture behind the landing page's headline. */
  heroArt: image.optional(),
  /** Pictures for the sample banners. */
  bannerArt: z.array(image).max(12),
  /** Replaces the landing page's headline. */
  headline: wordingUpTo(80).optional(),
  /** Replaces the line under it, which is also the page's description for search engines. */
  subtitle: wordingUpTo(200).optional(),
  /** What a link to the site shows in a chat or a post. Left out, it is made from the hero and the logo. */
  sharePicture: image.optional(),
  /** Left out, it is `casino` where `homeOrder` puts `games` first, and else `sports`. */
  focus: z.enum(FOCUSES).optional(),
  /** Paths of the menus' items that come first, in this order. */
  menuOrder: z.array(z.string().max(60)).max(30).optional(),
  /** Ids of the home page's sections that are left out. */
  homeHidden: z.array(z.string().max(60)).max(30).optional(),
  /** What stands beside the home page on a wide screen. Left out, it follows the focus. */
  sideRail: z.enum(['sports', 'games', 'none']).optional(),
  footerLinks: z
    .array(z.strictObject({ label: wordingUpTo(MAX_LINK_LABEL_LENGTH), url: link }))
    .max(MAX_FOOTER_LINKS)
    .optional(),
  /** Small pictures in the footer, such as a regulator's seal. */
  badges: z
    .array(z.strictObject({ image, label: textLine(80), url: link.optional() }))
    .max(MAX_BADGES)
    .optional(),
  /** The information pages that the brand replaced: a JSON file for each language that it wrote. */
  pages: z.partialRecord(z.enum(ARTICLE_IDS), z.record(languageTag, file)).optional(),
  /** Reworded and translated texts: by language, a JSON file for each i18next namespace. */
  texts: z.record(languageTag, z.record(z.string().max(60), file)).optional(),
  /** Ids of the home page's sections that come first, in this order. */
  homeOrder: z.array(z.string()).max(30),
  theme: z.strictObject({
    accent: z.string(),
    secondary: z.string().optional(),
    tint: z.string().optional(),
    lightTint: z.string().optional(),
    radius: z.enum(['sharp', 'soft', 'round']).optional(),
    density: z.enum(['compact', 'regular', 'roomy']).optional(),
    headingFont: font.optional(),
    textFont: font.optional(),
  }),
  languages: z.array(siteLanguage).min(1).max(MAX_LANGUAGES),
  /** The landing page is prerendered in it. Left out, English if the brand has it, and else its first. */
  defaultLanguage: languageTag.optional(),
  /** A first visit opens in the browser's language, if the brand has it. */
  followsBrowserLanguage: z.boolean().optional(),
  currency: z.string().regex(/^[A-Z]{3,5}$/, 'must be 3 to 5 capital letters'),
  moneyMode: z.enum(MONEY_MODES),
  /** The licence statement in the footer. Real money needs one. */
  licence: z.string().min(1).max(600).optional(),
  /** The legal pages that are not the templates. The build finds them out, whatever a definition says. */
  ownLegalPages: z.array(z.enum(LEGAL_PAGES)).optional(),
  /** The only countries from which people may register, deposit and stake. Real money needs the list. */
  allowedCountries: z.array(country).min(1).max(250).optional(),
  digitGrouping: z.enum(['standard', 'indian']),
  /** In basis points: 500 is 5%. */
  commissionBps: z.number().int().min(0).max(10_000),
  minStake: z.number().positive(),
  maxStake: z.number().positive(),
  /** `india` allows only +91; `international` every country that is not excluded; a list only those. */
  phoneCountries: z.union([z.enum(['india', 'international']), z.array(country).min(1).max(250)]),
  /** The one that the phone field starts on. */
  defaultPhoneCountry: country.optional(),
  registration: z.object({
    form: z.enum(['classic', 'newer']),
    mobilePanel: z.enum(['classic', 'newer']),
    otpRequired: z.boolean(),
    emailRequired: z.boolean(),
  }),
  /** Where the site asks for the visitor's address; left out, it asks our own server. */
  ipLookupUrl: z.url().optional(),
  gateways: z.array(z.enum(GATEWAYS)),
  protectionProfile: z.enum(['standard', 'strict']),
  /** Players sign in again after this long without activity. A strict brand allows 30 at most, and by default. */
  idleMinutes: z.number().int().min(5).max(1440).optional(),
  features: z.array(z.enum(FEATURE_IDS)),
  copyrightYear: z.number().int(),
});
export type BrandDefinition = z.infer<typeof brandDefinitionSchema>;
