import { z } from 'zod';
import { FEATURE_IDS, GATEWAYS, type Language, LANGUAGES, LEGAL_PAGES, MONEY_MODES } from './brand';

const HOST_NAME = /^[a-z\d]([a-z\d-]*[a-z\d])?(\.[a-z\d]([a-z\d-]*[a-z\d])?)*$/;

const image = z.string().min(1);
const inEachLanguage = (maxLength: number): z.ZodType<Partial<Record<Language, string>>> =>
  z.partialRecord(z.enum(LANGUAGES), z.string().min(1).max(maxLength));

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
  headline: inEachLanguage(80).optional(),
  /** Ids of the home page's sections that come first, in this order. */
  homeOrder: z.array(z.string()).max(30),
  theme: z.strictObject({
    accent: z.string(),
    secondary: z.string().optional(),
    tint: z.string().optional(),
    lightTint: z.string().optional(),
    radius: z.enum(['sharp', 'soft', 'round']).optional(),
  }),
  languages: z.array(z.enum(LANGUAGES)).min(1),
  currency: z.string().regex(/^[A-Z]{3,5}$/, 'must be 3 to 5 capital letters'),
  moneyMode: z.enum(MONEY_MODES),
  /** The licence statement in the footer. Real money needs one. */
  licence: z.string().min(1).max(600).optional(),
  /** The legal pages that are not the templates. The build finds them out, whatever a definition says. */
  ownLegalPages: z.array(z.enum(LEGAL_PAGES)).optional(),
  /** The only countries from which people may register, deposit and stake. Real money needs the list. */
  allowedCountries: z
    .array(z.string().regex(/^[A-Z]{2}$/, 'must be a country code of two capital letters, such as GB'))
    .min(1)
    .max(250)
    .optional(),
  digitGrouping: z.enum(['standard', 'indian']),
  /** In basis points: 500 is 5%. */
  commissionBps: z.number().int().min(0).max(10_000),
  minStake: z.number().positive(),
  maxStake: z.number().positive(),
  /** `india` allows only +91; `international` every country that is not excluded. */
  phoneCountries: z.enum(['india', 'international']),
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
