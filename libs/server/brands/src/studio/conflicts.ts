import { type BrandDefinition, LANGUAGES } from '@pavilion/contract';
import type { BrandField } from '@pavilion/contract/studio';
import { invalid } from './context';

const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language' });

interface Conflict {
  /** The first of these that was just changed gets the message. */
  readonly fields: readonly [BrandField, ...BrandField[]];
  readonly problem: string | false | undefined;
}

export function takesPhonesFrom({ phoneCountries }: BrandDefinition, code: string): boolean {
  if (Array.isArray(phoneCountries)) return phoneCountries.includes(code);
  return phoneCountries === 'international' || code === 'IN';
}

function conflictsOf(brand: BrandDefinition): Conflict[] {
  const { languages, defaultLanguage, defaultPhoneCountry, features, texts = {} } = brand;
  const isStrict = brand.protectionProfile === 'strict';
  const wordless = languages.find(
    (tag) => !LANGUAGES.some((own) => own === tag) && Object.keys(texts[tag] ?? {}).length === 0,
  );
  return [
    {
      fields: ['minStake', 'maxStake'],
      problem: brand.minStake > brand.maxStake && 'The smallest stake cannot be above the largest.',
    },
    {
      fields: ['defaultLanguage', 'languages'],
      problem:
        defaultLanguage &&
        !languages.includes(defaultLanguage) &&
        `The default language, ${LANGUAGE_NAMES.of(defaultLanguage)}, must be one of the brand's languages.`,
    },
    {
      fields: ['languages', 'texts'],
      problem:
        wordless &&
        `${LANGUAGE_NAMES.of(wordless)} has no texts. Upload its translation, or take the language off the brand.`,
    },
    {
      fields: ['defaultPhoneCountry', 'phoneCountries'],
      problem:
        defaultPhoneCountry &&
        !takesPhonesFrom(brand, defaultPhoneCountry) &&
        'The default phone country must be one of the phone countries.',
    },
    {
      fields: ['protectionProfile', 'features'],
      problem:
        isStrict &&
        !(features.includes('protection') && features.includes('kyc')) &&
        'The strict profile needs the features for player protection and identity checks.',
    },
    {
      fields: ['idleMinutes', 'features'],
      problem:
        brand.idleMinutes !== undefined &&
        !features.includes('protection') &&
        'Signing idle players out needs the feature for player protection.',
    },
  ];
}

/** Refuses fields that contradict one another. Only the changed ones are judged, so that a fault elsewhere blocks no save. */
export function checkConflicts(brand: BrandDefinition, changed: readonly string[]): void {
  for (const { fields, problem } of conflictsOf(brand)) {
    const field = fields.find((name) => changed.includes(name));
    if (problem && field) throw invalid(field, problem);
  }
}
