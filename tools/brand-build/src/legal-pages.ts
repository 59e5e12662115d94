import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type BrandDefinition, LANGUAGES, LEGAL_PAGES, type LegalPage } from '@pavilion/contract';
import { WORKSPACE_ROOT } from './workspace';

type Loaders = Record<string, () => Promise<{ default: unknown }>>;

export interface FeatureWithPages {
  ownPages?: Partial<Record<string, Loaders>>;
}

const TEMPLATES = join(WORKSPACE_ROOT, 'libs/web/content/src/texts');

async function isOwn(page: LegalPage, features: readonly FeatureWithPages[]): Promise<boolean> {
  const loaders = features.flatMap(({ ownPages }) => Object.values(ownPages?.[page] ?? {}));
  const texts = await Promise.all(loaders.map(async (load) => (await load()).default));
  const templates: unknown[] = await Promise.all(
    LANGUAGES.map(async (language) =>
      JSON.parse(await readFile(join(TEMPLATES, language, `${page}.json`), 'utf8')),
    ),
  );
  return (
    texts.length > 0 && !texts.some((text) => templates.some((template) => isDeepStrictEqual(text, template)))
  );
}

/** The legal pages that a brand has replaced. An unedited copy, in any of its languages, is still the template. */
export async function ownLegalPagesOf(features: readonly FeatureWithPages[]): Promise<LegalPage[]> {
  const areOwn = await Promise.all(LEGAL_PAGES.map((page) => isOwn(page, features)));
  return LEGAL_PAGES.filter((_, index) => areOwn[index]);
}

/** The pages that a definition names as files, in the form in which a feature has its own. */
export function pagesInFiles(
  { pages = {} }: BrandDefinition,
  read: (address: string) => Promise<Buffer>,
): FeatureWithPages {
  const loadersOf = (files: Record<string, string>): Loaders =>
    Object.fromEntries(
      Object.entries(files).map(([language, address]) => [
        language,
        async () => ({ default: JSON.parse(String(await read(address))) }),
      ]),
    );
  return { ownPages: Object.fromEntries(LEGAL_PAGES.map((page) => [page, loadersOf(pages[page] ?? {})])) };
}
