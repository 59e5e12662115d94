import { type Brand, markJoins, type ReadFile, useSite } from '@pavilion/app-kit';
import { type ArticleId, fallbackLanguageOf, type Language, writtenLanguageOf } from '@pavilion/contract';
import { type PageText, rewordTemplate, templateNamespace } from '@pavilion/contract/site';
import { use, useDeferredValue } from 'react';
import { useTranslation } from 'react-i18next';
import type { ContentOptions, LoadText } from '../options';

interface ShownPage {
  page: PageText;
  language: string;
}

interface Source {
  /** Equal for sources that give the same page. */
  key: string | LoadText;
  language: string;
  load(readFile: ReadFile): Promise<PageText>;
}

const templateIn = async (language: Language, id: ArticleId): Promise<PageText> =>
  (await import(`../texts/${language}/${id}.json`)).default;

function templateSource(id: ArticleId, wanted: string, brand: Brand): Source {
  const shipped = fallbackLanguageOf(brand, wanted);
  const addressIn = (language: string): string | undefined =>
    brand.texts?.[language]?.[templateNamespace(id)];
  const addresses = [...new Set([shipped, wanted.replace(/-.*/, ''), wanted])].flatMap(
    (language) => addressIn(language) ?? [],
  );
  const language = addressIn(wanted) ? wanted : shipped;
  return {
    key: [id, shipped, language, ...addresses].join(),
    language,
    async load(readFile) {
      if (addresses.length === 0) return templateIn(shipped, id);
      const [template, english, ...own] = await Promise.all([
        templateIn(shipped, id),
        templateIn('en', id),
        ...addresses.map((address) => readFile(address).catch(() => undefined)),
      ]);
      return rewordTemplate(template, english, Object.assign({}, ...own));
    },
  };
}

/** A page that the brand replaced is never our template, in any language, even if its file cannot be fetched. */
function sourceOf(id: ArticleId, wanted: string, brand: Brand, { pages }: ContentOptions): Source {
  const written: Partial<Record<string, string | LoadText>> = { ...pages?.[id], ...brand.pages?.[id] };
  const language = writtenLanguageOf(written, wanted, brand);
  const own = language && written[language];
  if (!own) return templateSource(id, wanted, brand);
  return {
    key: typeof own === 'string' ? `${language},${own}` : own,
    language,
    load: async (readFile) =>
      typeof own === 'string' ? ((await readFile(own)) as PageText) : (await own()).default,
  };
}

// `use` needs the same promise at every render.
const fetchesBySite = new WeakMap<ReadFile, Map<Source['key'], Promise<ShownPage>>>();

/** The brand's own text for a page, or else the template. It suspends until that is fetched. */
export function usePageText(id: ArticleId, options: ContentOptions): ShownPage {
  const site = useSite();
  // When the definition changes under an open page, the old text stays until the new one has come.
  const brand = useDeferredValue(site.brand);
  const { key, language, load } = sourceOf(id, useTranslation().i18n.language, brand, options);

  const fetches = fetchesBySite.get(site.readFile) ?? new Map<Source['key'], Promise<ShownPage>>();
  const fetched =
    fetches.get(key) ?? load(site.readFile).then((page) => ({ page: markJoins(page, language), language }));
  fetchesBySite.set(site.readFile, fetches.set(key, fetched));
  return use(fetched);
}
