import type { ApiEnvironment, TabEnvironment } from '@pavilion/api-client';
import { type Brand, createSite, type Feature, type ReadFile, type Site } from '@pavilion/app-kit';
import { defaultLanguageOf, matchLanguage } from '@pavilion/contract';
import { createRealtime, type Realtime, type Transport } from '@pavilion/realtime';
import type { SessionStorage } from '@pavilion/session';
import { pollMatches } from '../endpoints/betting';
import { shellLibrary } from '../manifest';
import { createStore, type SiteStore } from './store';

/** Everything that reaches outside the page is passed in, so that tests and stories run the real site. */
export interface RuntimeOptions extends ApiEnvironment, TabEnvironment {
  brand: Brand;
  features: readonly Feature<string>[];
  transport: Transport;
  storage: SessionStorage;
  /** Until this resolves, prices are polled and the socket's library is not fetched. */
  pollUntil?: Promise<unknown>;
  /** Reads the brand's files of texts and pages. Left out, they are fetched from the site's own host. */
  readFile?: ReadFile;
  /** `navigator.languages`, for a brand that follows them. */
  browserLanguages?: readonly string[];
}

export interface Runtime {
  site: Site;
  store: SiteStore;
  realtime: Realtime;
  /** Resolves once the stored session is read and the language is set. */
  ready: Promise<unknown>;
  /** Writes to storage now what is still queued. */
  flush: () => Promise<unknown>;
}

export function createRuntime({
  brand,
  features,
  transport,
  storage,
  pollUntil,
  readFile,
  browserLanguages = [],
  ...environment
}: RuntimeOptions): Runtime {
  // BOOT_SCRIPT makes the same choice, before this code has come.
  const firstLanguageOf = (current: Brand): string =>
    matchLanguage(current.languages, current.followsBrowserLanguage ? browserLanguages : []) ??
    defaultLanguageOf(current);
  let language = firstLanguageOf(brand);
  const { store, hydrated, flush } = createStore(environment, storage, language);
  const site = createSite(brand, [shellLibrary, ...features], environment.connection, language, readFile);
  const { isProviderMode } = environment.connection;
  const realtime = createRealtime({
    transport,
    pollMatches: isProviderMode || pollUntil ? () => store.dispatch(pollMatches(!isProviderMode)) : undefined,
    pollUntil: isProviderMode ? undefined : pollUntil,
  });

  store.subscribe(() => {
    const { token, user } = store.getState().auth;
    realtime.setGuest((user?.isDemo && token) || undefined);
  });

  let speaking = brand;
  let changing: Promise<unknown> = new Promise((resolve) =>
    site.i18n.isInitialized ? resolve(language) : site.i18n.on('initialized', resolve),
  );
  function followChoice(): void {
    const chosen = store.getState().app.language;
    const offered = speaking.languages.includes(chosen) ? chosen : firstLanguageOf(speaking);
    if (offered !== language)
      changing = Promise.all([changing, site.i18n.changeLanguage((language = offered))]);
  }
  store.subscribe(followChoice);

  // A changed definition may have dropped the language on screen, or brought back the player's own.
  const { applyTexts } = site;
  site.applyTexts = (changed) => {
    const applying = applyTexts((speaking = changed));
    followChoice();
    return Promise.all([applying, changing]);
  };

  return { site, store, realtime, flush, ready: hydrated.then(() => changing) };
}
