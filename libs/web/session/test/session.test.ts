import { createTestSite, testSession, testUser, testWallet } from '@pavilion/testing-web';
import {
  bannersReceived,
  browserStorage,
  setLanguage,
  setTheme,
  signedIn,
  signedOut,
  STORAGE_VERSION,
  walletReceived,
  watchOtherTabs,
} from '../src';

const encode = (fields: object) =>
  JSON.stringify(
    Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, JSON.stringify(value)])),
  );
const stored = (key: string, field: string) => JSON.parse(JSON.parse(localStorage.getItem(key)!)[field]);

async function load() {
  const { store, ready } = createTestSite({ storage: browserStorage });
  await ready;
  return store;
}

beforeEach(() => {
  jest.useFakeTimers();
  localStorage.clear();
});
afterEach(() => {
  jest.clearAllTimers();
  jest.restoreAllMocks();
});
const written = () => jest.advanceTimersByTimeAsync(100);

it('keeps a session and the settings under `auth` and `app`, with a version', async () => {
  const first = await load();
  first.dispatch(signedIn(testSession));
  first.dispatch(walletReceived({ ...testWallet, exposureAmount: 250 }));
  first.dispatch(setTheme('light'));
  first.dispatch(setLanguage('it'));
  await written();

  expect(Object.keys(localStorage).sort()).toEqual(['app', 'auth']);
  expect(stored('auth', '_persist').version).toBe(STORAGE_VERSION);
  expect((await load()).getState()).toMatchObject({
    auth: { isAuth: true, ...testSession, wallet: testWallet, exposureAmount: 250, isStoreHydrated: true },
    app: { toggleTheme: 'light', language: 'it' },
  });
});

it('stores a sign-in at once', async () => {
  (await load()).dispatch(signedIn(testSession));
  expect(stored('auth', 'token')).toBe(testSession.token);
});

it('reads state that was stored with no version', async () => {
  localStorage.auth = encode(testSession);
  expect((await load()).getState().auth).toMatchObject({ isAuth: true, user: testUser });
});

it.each([
  ['not JSON', '{"token'],
  ['not an object', '7'],
  ['null', 'null'],
  ['a field that is not JSON', '{"token":"abc"}'],
  ['signed in with no token', encode({ isAuth: true, token: null })],
  ['a token that no header can carry', encode({ isAuth: true, token: 'a\nb' })],
  [
    'fields of the wrong kind',
    encode({ token: 5, banners: 'x', toggleTheme: 'pink', language: 'x!', activeAuthModal: 1 }),
  ],
])('starts afresh from storage that is %s', async (_name, item) => {
  jest.spyOn(console, 'log').mockImplementation();
  jest.spyOn(console, 'error').mockImplementation();
  localStorage.auth = localStorage.app = item;
  expect((await load()).getState()).toMatchObject({
    auth: { isAuth: false, token: null, isStoreHydrated: true },
    app: {
      banners: [],
      toggleTheme: 'dark',
      language: 'en',
      activeAuthModal: null,
      organisationStatus: 'live',
    },
  });
});

it('keeps the session when only the wallet is damaged', async () => {
  localStorage.auth = encode({ ...testSession, wallet: { balance: 'many' } });
  expect((await load()).getState().auth).toMatchObject({ isAuth: true, wallet: null });
});

it('works with storage blocked', async () => {
  for (const method of ['getItem', 'setItem', 'clear'] as const) {
    jest.spyOn(Storage.prototype, method).mockImplementation(() => {
      throw new DOMException('Denied', 'SecurityError');
    });
  }
  const store = await load();
  store.dispatch(signedIn(testSession));
  await written();
  expect(store.getState().auth.isAuth).toBe(true);
  store.dispatch(signedOut('asked'));
  await written();
  expect(store.getState().auth.isAuth).toBe(false);
});

it('leaves nothing in storage after a sign-out, even with a write still queued', async () => {
  const store = await load();
  store.dispatch(signedIn(testSession));
  await written();
  localStorage.other = sessionStorage.draft = 'x';
  store.dispatch(walletReceived(testWallet));
  store.dispatch(signedOut('asked'));
  await written();

  expect([localStorage.length, sessionStorage.length]).toEqual([0, 0]);
  expect(store.getState().auth).toMatchObject({
    token: null,
    user: null,
    wallet: null,
    exposureAmount: 0,
    isStoreHydrated: true,
  });
});

it('merges a push that carries the balance alone, and ignores one after sign-out', async () => {
  const store = await load();
  store.dispatch(signedIn(testSession));
  store.dispatch(walletReceived({ ...testWallet, exposureAmount: 3 }));
  store.dispatch(walletReceived({ balance: 5 }));
  expect(store.getState().auth).toMatchObject({ wallet: { ...testWallet, balance: 5 }, exposureAmount: 3 });
  store.dispatch(signedOut('asked'));
  store.dispatch(walletReceived({ balance: 5 }));
  expect(store.getState().auth.wallet).toBeNull();
});

it('sorts banners by their order', async () => {
  const store = await load();
  store.dispatch(bannersReceived([10, 2, 7].map((order) => ({ order })) as never));
  expect(store.getState().app.banners.map(({ order }) => order)).toEqual([2, 7, 10]);
});

it('follows other tabs in and out, and does not take back a token that has ended', async () => {
  const store = await load();
  const stop = watchOtherTabs(store);
  const otherTab = (key: string | null, newValue: string | null) => {
    dispatchEvent(new StorageEvent('storage', { key, newValue, storageArea: localStorage }));
    return store.getState().auth.token;
  };

  expect(otherTab('auth', encode(testSession))).toBe(testSession.token);
  expect(otherTab('app', '{}')).toBe(testSession.token);
  expect(otherTab(null, null)).toBeNull();
  expect(otherTab('auth', encode(testSession))).toBeNull();
  expect(otherTab('auth', encode({ token: 'next', user: testUser }))).toBe('next');
  stop();
});

it.each([
  ['at once', () => new StorageEvent('storage', { key: 'app', storageArea: localStorage })],
  ['on coming back from the history', () => new PageTransitionEvent('pageshow', { persisted: true })],
])("takes another tab's language and theme %s, and does not undo them", async (_name, event) => {
  const store = await load();
  const stop = watchOtherTabs(store);
  await written();
  localStorage.app = encode({ language: 'fr', toggleTheme: 'light' });
  dispatchEvent(event());
  store.dispatch(bannersReceived([{ order: 1 }] as never));
  await written();
  stop();
  expect([stored('app', 'language'), stored('app', 'toggleTheme')]).toEqual(['fr', 'light']);
});
