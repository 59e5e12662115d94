import { fallbackLanguageOf, type Language, waitText } from '@pavilion/contract';
import { type BackendModule, createInstance, type i18n, type ResourceKey } from 'i18next';
import type { Brand } from './brand';
import { joinWord, markJoins } from './elision';
import type { Feature, Translations } from './feature';
import { createFormat } from './format';
import { layOver, type ReadFile } from './own-texts';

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

/** Its texts come with its code, so only the brand's are fetched, along with the labels. */
const BET_SLIP = 'bet-slip';

export interface SiteTexts {
  i18n: i18n;
  /** Takes a changed definition's name, currency, default language and texts, with no reload. */
  applyTexts(brand: Brand): Promise<unknown>;
}

/** One namespace per library, fetched one language at a time when a view first asks for it. */
export function createI18n(
  firstBrand: Brand,
  libraries: readonly Feature<string>[],
  firstLanguage: string,
  readFile: ReadFile,
): SiteTexts {
  let brand = firstBrand;
  const namespaces = new Map(libraries.map(({ id, translations }) => [id, translations]));
  for (const { id, lightTranslations } of libraries)
    if (lightTranslations) namespaces.set(lightNamespace(id), lightTranslations);
  namespaces.set(APP_KIT, appKitTranslations);

  const labelsIn = (language: string): ResourceKey =>
    Object.fromEntries(libraries.map(({ id, labels }) => [id, labels?.[language as Language]]));
  const addressOf = (language: string, namespace: string, { texts } = brand): string | undefined =>
    texts?.[language]?.[namespace];

  const read: BackendModule['read'] = (language, namespace, done) => {
    const address = addressOf(language, namespace);
    // An added language waits for ours too: a view renders once the first has come, and would show keys.
    const shipped = fallbackLanguageOf(brand, language);
    const load = namespaces.get(namespace)?.[shipped];
    const bundled = namespace === LABELS ? labelsIn(language) : {};
    if (!address && !load) return done(null, bundled);
    // Without the brand's file the site still reads, in our words.
    Promise.all([load?.(), address && readFile(address).catch(() => undefined)]).then(
      ([file, own]) =>
        address === addressOf(language, namespace)
          ? done(
              null,
              markJoins(
                layOver((shipped === language && file?.default) || bundled, own) as ResourceKey,
                language,
              ),
            )
          : read(language, namespace, done),
      (error: Error) => done(error, false),
    );
  };

  const defaultVariables = { brand: brand.name };
  const instance = createInstance().use<BackendModule>({ type: 'backend', init: () => undefined, read });
  void instance.init({
    lng: firstLanguage,
    fallbackLng: () => [fallbackLanguageOf(brand)],
    ns: [LABELS, BET_SLIP],
    defaultNS: LABELS,
    initAsync: false,
    // React escapes what it shows.
    interpolation: { escapeValue: false, defaultVariables },
  });

  // `instance.language` lags behind a change whose texts are still on their way.
  let asked = firstLanguage;
  instance.on('languageChanging', (language: string) => (asked = language));

  const { formatter } = instance.services;
  function addMoneyFormat(): void {
    formatter?.addCached('money', (each = 'en') => {
      const format = createFormat(brand, each);
      return (value: unknown) => (typeof value === 'string' ? value : format.money(value as number));
    });
  }
  addMoneyFormat();
  formatter?.addCached('moment', (each = 'en') => createFormat(brand, each).dateTime);
  formatter?.add('wait', (seconds, each = 'en') => waitText(seconds, each));
  formatter?.add('after', (name, each = 'en', { word }) => joinWord(word, String(name), each));

  // Not i18next's `reloadResources`, which would keep a rewording that has been taken back.
  const readAgain = (language: string, namespace: string): Promise<unknown> =>
    new Promise((resolve) =>
      read(language, namespace, (error, texts) => {
        if (!error)
          instance.removeResourceBundle(language, namespace).addResourceBundle(language, namespace, texts);
        resolve(error);
      }),
    );

  return {
    i18n: instance,
    async applyTexts(changed) {
      const before = brand;
      brand = changed;
      defaultVariables.brand = brand.name;
      addMoneyFormat();
      await Promise.all(
        Object.entries(instance.store.data).flatMap(([language, loaded]) =>
          Object.keys(loaded)
            .filter((namespace) => addressOf(language, namespace) !== addressOf(language, namespace, before))
            .map((namespace) => readAgain(language, namespace)),
        ),
      );
      // Fetches a new fallback language, and renders every text again.
      return instance.changeLanguage(asked);
    },
  };
}
