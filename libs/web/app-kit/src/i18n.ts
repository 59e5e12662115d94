import { type Language, LANGUAGES, waitText } from '@pavilion/contract';
import { type BackendModule, createInstance, type i18n, type ResourceKey } from 'i18next';
import type { Brand } from './brand';
import { joinWord, markJoins } from './elision';
import type { Feature, Translations } from './feature';
import { createFormat } from './format';

export const LABELS = 'labels';
export const labelKey = (featureId: string, label: string): string => `${LABELS}:${featureId}.${label}`;

export const APP_KIT = 'app-kit';

const appKitTranslations: Translations = {
  en: () => import('./locales/en.json'),
  fr: () => import('./locales/fr.json'),
  it: () => import('./locales/it.json'),
  es: () => import('./locales/es.json'),
};

export const lightNamespace = (featureId: string): string => `${featureId}-light`;

export const featureNamespaces = ({ id, lightTranslations }: Feature<string>): string[] =>
  lightTranslations ? [id, lightNamespace(id)] : [id];

/** One namespace per library, fetched one language at a time when a view first asks for it. */
export function createI18n(brand: Brand, libraries: readonly Feature<string>[], language: Language): i18n {
  const namespaces = new Map(libraries.map(({ id, translations }) => [id, translations]));
  for (const { id, lightTranslations } of libraries)
    if (lightTranslations) namespaces.set(lightNamespace(id), lightTranslations);
  namespaces.set(APP_KIT, appKitTranslations);

  const backend: BackendModule = {
    type: 'backend',
    init: () => undefined,
    read(wanted, namespace, done) {
      const load = namespaces.get(namespace)?.[wanted as Language];
      if (!load) return done(null, {});
      load().then(
        (file) => done(null, markJoins(file.default, wanted)),
        (error: Error) => done(error, false),
      );
    },
  };
  const labelsIn = (each: Language): ResourceKey =>
    Object.fromEntries(libraries.map(({ id, labels }) => [id, labels?.[each]]));

  const instance = createInstance().use(backend);
  void instance.init({
    lng: language,
    fallbackLng: 'en',
    ns: [LABELS],
    defaultNS: LABELS,
    resources: Object.fromEntries(LANGUAGES.map((each) => [each, { [LABELS]: labelsIn(each) }])),
    partialBundledLanguages: true,
    initAsync: false,
    // React escapes what it shows.
    interpolation: { escapeValue: false, defaultVariables: { brand: brand.name } },
  });
  instance.services.formatter?.addCached('money', (each) => {
    const format = createFormat(brand, each as Language);
    return (value: unknown) => (typeof value === 'string' ? value : format.money(value as number));
  });
  instance.services.formatter?.addCached('moment', (each) => createFormat(brand, each as Language).dateTime);
  instance.services.formatter?.add('wait', (seconds, each = 'en') => waitText(seconds, each));
  instance.services.formatter?.add('after', (name, each = 'en', { word }) =>
    joinWord(word, String(name), each),
  );
  return instance;
}
