import type { Brand } from '@pavilion/app-kit';
import { FEATURE_IDS, type FeatureId } from '@pavilion/contract';
import { THEME_MODES, type ThemeMode } from '@pavilion/theme';

export const BOTH_THEMES = 'both';

export const modesOf = (theme: unknown): readonly ThemeMode[] =>
  theme === BOTH_THEMES ? THEME_MODES : [theme === 'light' ? 'light' : 'dark'];

/** The feature that a story shows and the brand leaves out. A feature's library is named by its id. */
export function missingFeature(brand: Brand, storyFile = ''): FeatureId | undefined {
  return FEATURE_IDS.find((id) => storyFile.includes(`/libs/web/${id}/`) && !brand.features.includes(id));
}
