import { STARTING_THEMES } from '@pavilion/brand-art';
import { type BrandDefinition, brandDefaults, FEATURE_IDS, type Focus } from '@pavilion/contract';

type Start = Omit<BrandDefinition, 'id' | 'name' | 'logos' | 'icon' | 'theme'> & {
  theme: Omit<BrandDefinition['theme'], 'accent'>;
};

const STARTING_POINTS: Record<Focus, Partial<Start>> = {
  sports: {},
  cricket: {
    features: FEATURE_IDS.filter((id) => id !== 'casino'),
    digitGrouping: 'indian',
    registration: { form: 'classic', mobilePanel: 'newer', otpRequired: true, emailRequired: false },
  },
  casino: {
    registration: { form: 'newer', mobilePanel: 'newer', otpRequired: true, emailRequired: true },
  },
};

const PHONE_COUNTRIES: Record<string, string> = { fr: 'FR', it: 'IT', es: 'ES' };

/** A new studio brand, but for its name, colour and pictures. It can be published as it is. */
export function startingPoint(focus: Focus, language: string, now: Date): Start {
  return {
    ...brandDefaults(),
    focus,
    theme: STARTING_THEMES[focus],
    features: [...FEATURE_IDS],
    // Their rates of exchange are samples, which an operator must choose to use.
    gateways: [],
    defaultLanguage: language,
    defaultPhoneCountry: PHONE_COUNTRIES[language] ?? (focus === 'cricket' ? 'IN' : 'GB'),
    copyrightYear: now.getUTCFullYear(),
    ...STARTING_POINTS[focus],
  };
}
