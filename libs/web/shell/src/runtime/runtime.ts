import type { ApiEnvironment, TabEnvironment } from '@pavilion/api-client';
import { type Brand, createSite, type Feature, type Site } from '@pavilion/app-kit';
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
  ...environment
}: RuntimeOptions): Runtime {
  const { store, hydrated, flush } = createStore(environment, storage);
  const site = createSite(brand, [shellLibrary, ...features], environment.connection);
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

  let language = 'en';
  let changing: Promise<unknown> | undefined;
  store.subscribe(() => {
    const chosen = store.getState().app.language;
    const offered = brand.languages.includes(chosen) ? chosen : (brand.languages[0] ?? 'en');
    if (offered !== language) changing = site.i18n.changeLanguage((language = offered));
  });

  return { site, store, realtime, flush, ready: hydrated.then(() => changing) };
}
