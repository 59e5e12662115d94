/** The languages that Pavilion's own texts are written in. */
export const LANGUAGES = ['en', 'fr', 'it', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One of those, or one that an operator added: `de`, `pt-BR`, `sr-Latn`. */
export const LANGUAGE_TAG = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-([A-Z]{2}|\d{3}))?$/;

/** How many a brand can offer. */
export const MAX_LANGUAGES = 20;

/** Words by language tag, in as many languages as their author gave. */
export type Wording = Partial<Record<string, string>>;

export const FEATURE_IDS = [
  'auth',
  'account',
  'sports-exchange',
  'content',
  'notifications',
  'sportsbook',
  'wallet',
  'kyc',
  'casino',
  'providers',
  'bonus',
  'referral',
  'protection',
] as const;
export type FeatureId = (typeof FEATURE_IDS)[number];

export const MONEY_MODES = ['play', 'real'] as const;
export type MoneyMode = (typeof MONEY_MODES)[number];

export const PLAY_CURRENCY = 'PLAY';

/** The brand of every draft's preview: its guests, their play money and nothing else. No real brand can have this id. */
export const PREVIEW_BRAND_ID = '_preview';

export const GATEWAYS = ['m_bkash', 'm_nagad', 'm_paytm', 'm_binance_tron', 'm_binance_bsc'] as const;
export type Gateway = (typeof GATEWAYS)[number];

export const BRAND_STATUSES = ['live', 'maintenance', 'suspended'] as const;
export type BrandStatus = (typeof BRAND_STATUSES)[number];

/** What a brand leads with, on its landing page and after login. */
export const FOCUSES = ['sports', 'cricket', 'casino'] as const;
export type Focus = (typeof FOCUSES)[number];

/** A brand never leads with a product that it lacks, if it has the other. */
export function focusOf(brand: {
  focus?: Focus;
  homeOrder: readonly string[];
  features: readonly FeatureId[];
}): Focus {
  const { features, homeOrder } = brand;
  const isGamesFirst = homeOrder.find((id) => id === 'games' || id === 'in-play') === 'games';
  const wanted = brand.focus ?? (isGamesFirst ? 'casino' : 'sports');
  if (features.includes('casino') === features.includes('sports-exchange')) return wanted;
  if (features.includes('casino')) return 'casino';
  return wanted === 'casino' ? 'sports' : wanted;
}

export const MAX_FOOTER_LINKS = 12;
export const MAX_LINK_LABEL_LENGTH = 40;
export const MAX_BADGES = 8;

/** The open fonts that ship with Pavilion. */
export const FONT_IDS = [
  'inter',
  'space-grotesk',
  'nunito',
  'oswald',
  'fraunces',
  'playfair-display',
] as const;
export type FontId = (typeof FONT_IDS)[number];

/** The information pages that a brand can replace. Each is also its path. */
export const ARTICLE_IDS = [
  'help',
  'aboutus',
  'gamesrule',
  'fairplay',
  'responsiblegame',
  'terms',
  'privacypolicy',
] as const;
export type ArticleId = (typeof ARTICLE_IDS)[number];

/** The pages that a real-money brand must write for itself. */
export const LEGAL_PAGES = ['terms', 'privacypolicy'] as const;
export type LegalPage = (typeof LEGAL_PAGES)[number];

export const defaultLanguageOf = (brand: {
  languages: readonly string[];
  defaultLanguage?: string;
}): string => brand.defaultLanguage ?? (brand.languages.includes('en') ? 'en' : (brand.languages[0] ?? 'en'));
