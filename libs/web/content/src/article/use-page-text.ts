import { markJoins } from '@pavilion/app-kit';
import type { Language } from '@pavilion/contract';
import { use, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { ArticleId, ContentOptions, LoadText } from '../options';
import type { PageText } from './page-text';

// `use` needs the same promise at every render.
const fetches = new Map<string | LoadText, ReturnType<LoadText>>();

/** The brand's own text for a page, or else the template. It suspends until that one file is fetched. */
export function usePageText(
  id: ArticleId,
  { pages }: ContentOptions,
): { page: PageText; language: Language } {
  const wanted = useTranslation().i18n.language as Language;
  const own = pages?.[id];
  const language = !own || own[wanted] ? wanted : 'en';
  const loadOwn = own?.[language];

  const key = loadOwn ?? `${language}/${id}`;
  const fetched = fetches.get(key) ?? loadOwn?.() ?? import(`../texts/${language}/${id}.json`);
  fetches.set(key, fetched);
  const text = use<{ default: PageText }>(fetched).default;
  return { page: useMemo(() => markJoins(text, language), [text, language]), language };
}
