import { type Brand, type Feature, namespacesOf } from '@pavilion/app-kit';
import type { Profile } from '@pavilion/contract/accounts';
import {
  appDetailsReceived,
  memoryStorage,
  profileReceived,
  type SessionStorage,
  setLanguage,
  setTheme,
  signedIn,
  type ThemeMode,
  walletReceived,
} from '@pavilion/session';
import { createRuntime, type Runtime } from '@pavilion/shell';
import { appDetailsOf, TEST_EXPOSURE, testProfile, testSession } from './fixtures';
import { API_URL, type ApiHandlers, createMockApi, type MockApi } from './mock-api';
import { createMockSocket, type MockSocket, type SocketHandlers } from './mock-socket';
import { testBrand } from './test-brand';

/** The situation that a test or a story starts in. */
export interface Scenario {
  /** Those whose texts, routes and slots are needed. */
  features?: readonly Feature<string>[];
  /** Shows the frame, guards and routes in place of a lone view. */
  wholeSite?: boolean;
  /** How long a `CommitButton` ignores presses. Left out, it takes them at once. */
  settleMs?: number;
  /** The address to start at. */
  route?: string;
  /** The pattern that a lone view reads its parameters from: `/exchange/:gameId`. */
  path?: string;
  /** True, or how this player differs from `testProfile`. */
  signedIn?: boolean | Partial<Profile>;
  exposure?: number;
  brand?: Partial<Brand>;
  language?: string;
  browserLanguages?: string[];
  /** The JSON files that the brand's `texts` and `pages` name, by address. */
  files?: Record<string, unknown>;
  theme?: ThemeMode;
  isProviderMode?: boolean;
  api?: ApiHandlers;
  socket?: SocketHandlers;
  storage?: SessionStorage;
  /** Give two sites the same one, and the second is the first after a reload. */
  tabStorage?: Storage;
  /** Runs before the first render. What it returns runs at the end. */
  setUp?: (site: TestSite) => unknown;
}

export interface TestSite extends Runtime {
  api: MockApi;
  socket: MockSocket;
  close(): void;
}

/** The real store, texts and price store, on a mocked API and socket. */
export function createTestSite(scenario: Scenario = {}): TestSite {
  const { exposure: exposureAmount = TEST_EXPOSURE, isProviderMode = false } = scenario;
  const brand = { ...testBrand, ...scenario.brand };
  const profile = { ...testProfile, ...(typeof scenario.signedIn === 'object' && scenario.signedIn) };

  const api = createMockApi({
    'GET /getAppDetails': appDetailsOf(brand),
    'GET /app/demo': { hasDemoUsers: true },
    'GET /getBanners': [],
    'GET /announcement/display': [],
    'GET /profile': profile,
    'POST /bet/exposure/amount': { exposureAmount },
    'POST /signout': { signedOut: true },
    ...scenario.api,
  });
  const socket = createMockSocket({
    session_check: () => ({ status: 'success', data: null }),
    'get:balance': () => ({ status: 'success', data: { ...profile.wallet, exposureAmount, version: 0 } }),
    ...scenario.socket,
  });
  const runtime = createRuntime({
    brand,
    features: scenario.features ?? [],
    connection: { apiUrl: API_URL, socketUrl: '', isProviderMode, isDevelopment: false },
    fetch: api.fetch,
    transport: socket.transport,
    storage: scenario.storage ?? memoryStorage(),
    tabStorage: scenario.tabStorage,
    browserLanguages: scenario.browserLanguages,
    readFile: async (address) => scenario.files?.[address] ?? Promise.reject(new Error(`No ${address}.`)),
  });

  const { dispatch } = runtime.store;
  if (!scenario.storage) dispatch(appDetailsReceived(appDetailsOf(brand)));
  if (scenario.language) dispatch(setLanguage(scenario.language));
  if (scenario.theme) dispatch(setTheme(scenario.theme));
  if (scenario.signedIn) {
    const { id, username, name, isDemo } = profile;
    dispatch(signedIn({ ...testSession, user: { id, username, name, isDemo } }));
    dispatch(profileReceived(profile));
    dispatch(walletReceived({ ...profile.wallet, exposureAmount }));
  }

  const site: TestSite = {
    ...runtime,
    api,
    socket,
    close() {
      if (typeof tearDown === 'function') tearDown();
      runtime.realtime.close();
    },
  };
  const tearDown = scenario.setUp?.(site);
  return site;
}

/** A view that renders before its texts suspends, and React then holds it back for 300 ms. */
export async function loadTexts({ ready, site }: TestSite): Promise<void> {
  await ready;
  await site.i18n.loadNamespaces(namespacesOf(site));
}
