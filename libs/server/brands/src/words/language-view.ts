import { isDeepStrictEqual } from 'node:util';
import { type BrandDefinition, fallbackLanguageOf, FEATURE_IDS, shippedLanguageOf } from '@pavilion/contract';
import type { TextCoverage, TextRow } from '@pavilion/contract/studio';
import type { Entry } from './catalogue';
import type { ReadJson } from './json-reader';
import { OwnTexts, type TextFiles } from './own-texts';
import { pluralsOf } from './plurals';
import { shippedCatalogue } from './shipped-catalogue';

/** A brand's texts as a player of one language gets them. */
export interface LanguageView {
  language: string;
  own: OwnTexts;
  /** Without those of the features that the brand lacks, and of the pages that it has replaced. */
  entries: Entry[];
  shown(entry: Entry): Pick<TextRow, 'forms' | 'state'>;
  /** Words that the player would read anyway are not kept, so that they go on following ours. */
  reword(entry: Entry, forms?: readonly string[]): void;
  coverage(): TextCoverage;
}

const isShownBy = ({ features, pages }: BrandDefinition, { library, article }: Entry): boolean =>
  FEATURE_IDS.every((id) => id !== library || features.includes(id)) &&
  !(article && Object.keys(pages?.[article] ?? {}).length > 0);

export async function viewLanguage(
  brand: BrandDefinition,
  language: string,
  readJson: ReadJson,
  files: TextFiles = brand.texts?.[language] ?? {},
): Promise<LanguageView> {
  const own = await OwnTexts.read(language, files, readJson);
  // `de-AT` reads what the brand has written in `de`.
  const baseTag = language.replace(/-.*/, '');
  const base = await OwnTexts.read(baseTag, (baseTag !== language && brand.texts?.[baseTag]) || {}, readJson);
  const entries = [...shippedCatalogue().entries.values()].filter((entry) => isShownBy(brand, entry));

  function oursOf(entry: Entry): string[] {
    const ours = entry.ours[fallbackLanguageOf(brand, language)];
    return entry.isPlural
      ? pluralsOf(language).written.map(({ category }) => ours[category] ?? ours.other)
      : [ours.other];
  }
  const inheritedOf = (entry: Entry): string[] | undefined =>
    base.formsOf(entry) ?? (shippedLanguageOf(language) && oursOf(entry));

  const shown: LanguageView['shown'] = (entry) => {
    const [written, inherited] = [own.formsOf(entry), inheritedOf(entry)];
    if (written) return { forms: written, state: 'own' };
    return inherited ? { forms: inherited, state: 'ours' } : { forms: oursOf(entry), state: 'missing' };
  };
  const countOf = (state: TextRow['state']): number =>
    entries.filter((entry) => shown(entry).state === state).length;

  return {
    language,
    own,
    entries,
    shown,
    reword: (entry, forms) =>
      own.set(entry, isDeepStrictEqual(forms, inheritedOf(entry)) ? undefined : forms),
    coverage: () => ({ total: entries.length, own: countOf('own'), missing: countOf('missing') }),
  };
}
