import { FEATURE_IDS, type FeatureId } from '@pavilion/contract';
import { BrandInputError } from '@pavilion/brand-art';

const bare = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');

/** Takes ids in any case, parted by commas or spaces. `auth` is always there, or nobody could log in. */
export function readFeatures(input: readonly string[] | undefined): FeatureId[] {
  if (!input) return [...FEATURE_IDS];
  const choices = `Choose from ${FEATURE_IDS.join(', ')}.`;
  const words = input
    .join(' ')
    .split(/[\s,;]+/)
    .filter(Boolean);
  if (words.length === 0) throw new BrandInputError('features', `none is named. ${choices}`);
  const chosen = words.map((word) => {
    const id = FEATURE_IDS.find((candidate) => bare(candidate) === bare(word));
    if (!id) throw new BrandInputError('features', `there is no ${JSON.stringify(word)}. ${choices}`);
    return id;
  });
  return FEATURE_IDS.filter((id) => id === 'auth' || chosen.includes(id));
}
