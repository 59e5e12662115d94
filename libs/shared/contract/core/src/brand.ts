export const LANGUAGES = ['en', 'fr', 'it', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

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

export const GATEWAYS = ['m_bkash', 'm_nagad', 'm_paytm', 'm_binance_tron', 'm_binance_bsc'] as const;
export type Gateway = (typeof GATEWAYS)[number];

export const BRAND_STATUSES = ['live', 'maintenance', 'suspended'] as const;
export type BrandStatus = (typeof BRAND_STATUSES)[number];

/** The pages that a real-money brand must write for itself. */
export const LEGAL_PAGES = ['terms', 'privacypolicy'] as const;
export type LegalPage = (typeof LEGAL_PAGES)[number];
