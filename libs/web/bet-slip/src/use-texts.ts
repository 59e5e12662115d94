import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import en from './locales/en.json';
import es from './locales/es.json';
import fr from './locales/fr.json';
import it from './locales/it.json';

const NAMESPACE = 'bet-slip';

/** A kit has no manifest to name its texts, so they come with its code and join the site's at their first use. */
export function useTexts(): TFunction {
  const { i18n } = useTranslation();
  if (!i18n.hasResourceBundle('en', NAMESPACE)) {
    for (const [language, texts] of Object.entries({ en, es, fr, it }))
      i18n.addResourceBundle(language, NAMESPACE, texts);
  }
  return useTranslation(NAMESPACE).t;
}
