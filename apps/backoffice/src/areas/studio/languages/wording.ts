import { shippedLanguageOf } from '@pavilion/contract';
import type { TextCoverage } from '@pavilion/contract/studio';
import { LOCALE } from '../../../kit';

export const countOfTexts = (count: number): string =>
  `${count.toLocaleString(LOCALE)} ${count === 1 ? 'text' : 'texts'}`;

export function coverageText(language: string, { total, own, missing }: TextCoverage): string {
  if (shippedLanguageOf(language)) return own > 0 ? `Ours, with ${countOfTexts(own)} reworded` : 'Our texts';
  if (missing === 0) return 'Fully translated';
  // Rounded down, so that it never says 100% too soon.
  return `${Math.floor((100 * (total - missing)) / total)}% translated, ${countOfTexts(missing)} missing`;
}
