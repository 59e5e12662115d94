import { shippedLanguageIn } from '@pavilion/app-kit';
import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import en from './locales/en.json';
import es from './locales/es.json';
import fr from './locales/fr.json';
import it from './locales/it.json';

const NAMESPACE = 'bet-slip';
const TEXTS = { en, es, fr, it };
const filled = new WeakSet<object>();

/** A kit has no manifest to name its texts, so they come with its code and fill in what the brand has not reworded. */
export function useTexts(): TFunction {
  const { t, i18n } = useTranslation(NAMESPACE);
  const language = shippedLanguageIn(i18n);
  if (!filled.has(i18n.getResourceBundle(language, NAMESPACE))) {
    i18n.addResourceBundle(language, NAMESPACE, TEXTS[language], true);
    filled.add(i18n.getResourceBundle(language, NAMESPACE));
  }
  return t;
}
