import type { BrandField } from '@pavilion/contract/studio';
import type { z } from 'zod';

export const FIELD_NAMES: Record<BrandField, string> = {
  name: 'the name',
  domains: 'the domains',
  logos: 'the logo',
  icon: 'the icon',
  heroArt: 'the hero picture',
  bannerArt: 'the banner pictures',
  headline: 'the headline',
  subtitle: 'the subtitle',
  sharePicture: 'the share picture',
  focus: 'what the brand leads with',
  menuOrder: 'the order of the menu',
  homeHidden: 'the hidden sections',
  sideRail: 'the side rail',
  footerLinks: 'the footer links',
  badges: 'the badges',
  pages: 'the information pages',
  texts: 'the texts',
  homeOrder: 'the order of the home page',
  theme: 'the look',
  languages: 'the languages',
  defaultLanguage: 'the default language',
  followsBrowserLanguage: "following the browser's language",
  currency: 'the currency',
  moneyMode: 'the kind of money',
  licence: 'the licence statement',
  allowedCountries: 'the countries served',
  digitGrouping: 'the grouping of digits',
  commissionBps: 'the commission',
  minStake: 'the smallest stake',
  maxStake: 'the largest stake',
  phoneCountries: 'the phone countries',
  defaultPhoneCountry: 'the default phone country',
  registration: 'registration',
  ipLookupUrl: 'the address of the IP lookup',
  gateways: 'the gateways',
  protectionProfile: 'the protection profile',
  idleMinutes: 'the idle time',
  features: 'the features',
  copyrightYear: 'the copyright year',
};

const COUNTRY = 'Give a country by its two letters, such as IT.';
const STAKE = 'Give an amount above zero, such as 0.50.';

/** Where one sentence says all that a field may be. */
const WHOLE_RULES: Partial<Record<BrandField, string>> = {
  commissionBps: 'The commission must be from 0% to 100%, with two decimals at most.',
  idleMinutes: 'The idle time must be a whole number of minutes, from 5 to 1440.',
  copyrightYear: 'Give the year in four digits.',
  currency: 'Give the currency by its code, such as EUR.',
  minStake: STAKE,
  maxStake: STAKE,
  defaultPhoneCountry: COUNTRY,
  phoneCountries: 'Choose India, all countries, or at least one country by its two letters, such as IT.',
  ipLookupUrl: 'Give a whole address that begins with https://.',
};

/** The rest of a sentence, in words for an operator. */
function ruleOf(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'too_big':
      return issue.origin === 'array'
        ? `there can be ${issue.maximum} at most`
        : `use ${issue.maximum} characters at most`;
    case 'too_small':
      return issue.origin === 'array' ? 'choose at least one' : 'this cannot be left empty';
    case 'invalid_value':
      return `choose from ${issue.values.join(', ')}`;
    case 'invalid_key':
      return `"${String(issue.path.at(-1)).slice(0, 40)}" is not known here`;
    case 'unrecognized_keys':
      return `"${issue.keys.join(', ').slice(0, 40)}" is not known here`;
    case 'invalid_format':
    case 'custom':
      // The contract words these itself.
      return issue.message.startsWith('must') ? `this ${issue.message}` : 'this is not in the right form';
    default:
      return 'something is missing, or is not of the right kind';
  }
}

export const problemOf = (field: BrandField, issue: z.core.$ZodIssue): string =>
  WHOLE_RULES[field] ?? `Check ${FIELD_NAMES[field]}: ${ruleOf(issue)}.`;
