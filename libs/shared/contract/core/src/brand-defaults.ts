import { GATEWAYS, LANGUAGES, PLAY_CURRENCY } from './brand';
import type { BrandDefinition } from './brand-shapes';
import { DEFAULT_CEILING } from './limits';

/** What every brand must say for itself. */
export type GivenBrandField = 'id' | 'name' | 'logos' | 'icon' | 'theme' | 'features';

/** The rest, for a brand that leaves it out. */
export const brandDefaults = (): Omit<BrandDefinition, GivenBrandField> => ({
  domains: [],
  bannerArt: [],
  homeOrder: [],
  languages: [...LANGUAGES],
  currency: PLAY_CURRENCY,
  moneyMode: 'play',
  digitGrouping: 'standard',
  commissionBps: 500,
  minStake: 1,
  maxStake: DEFAULT_CEILING,
  phoneCountries: 'international',
  gateways: [...GATEWAYS],
  protectionProfile: 'standard',
  copyrightYear: 2025,
  registration: { form: 'classic', mobilePanel: 'classic', otpRequired: true, emailRequired: false },
});
