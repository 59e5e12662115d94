import {
  type BrandDefinition,
  DEFAULT_CEILING,
  type FeatureId,
  GATEWAYS,
  LANGUAGES,
  PLAY_CURRENCY,
} from '@pavilion/contract';

export type Brand<Id extends FeatureId = FeatureId> = Omit<BrandDefinition, 'features'> & { features: Id[] };

type Given = 'id' | 'name' | 'logos' | 'icon' | 'theme' | 'features';

export type BrandInput<Id extends FeatureId = FeatureId> = Pick<Brand<Id>, Given> &
  Partial<Omit<Brand, Given | 'registration'>> & { registration?: Partial<Brand['registration']> };

/** Fills in what a brand leaves out. The build checks the result against the contract's schema. */
export const defineBrand = <Id extends FeatureId>(input: BrandInput<Id>): Brand<Id> => ({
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
  ...input,
  registration: {
    form: 'classic',
    mobilePanel: 'classic',
    otpRequired: true,
    emailRequired: false,
    ...input.registration,
  },
});

/** Where a registration starts. */
export const firstPanelOf = ({ registration }: Brand): 'register' | 'mobileNumber' =>
  registration.form === 'newer' ? 'register' : 'mobileNumber';
