import { createTestSite, failure } from '@pavilion/testing-web';
import { finishEarlierSignOuts, signOut } from '../src';
import { SIGN_OUT_RETRY_MS } from '../src/core/sure-sign-out';

const lost = () => Promise.reject(new Error('offline'));
const wait = (ms = 0) => jest.advanceTimersByTimeAsync(ms);
const HASH = '0a'.repeat(32);

beforeAll(() => {
  // jsdom has no digest. A browser test uses the real one.
  Object.assign(crypto, { subtle: { digest: async () => new Uint8Array(32).fill(10) } });
});
beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

it.each([false, true])('a sign-out is sent until it is answered (provider: %s)', async (isProviderMode) => {
  const { api, store } = createTestSite({ signedIn: true, isProviderMode, api: { 'POST /signout': lost } });
  await store.dispatch(signOut());
  expect(store.getState().auth.isAuth).toBe(false);
  await wait();
  expect(document.cookie).toBe(isProviderMode ? '' : `signed_out=${HASH}`);

  api.on({ 'POST /signout': failure('TRY_AGAIN') });
  dispatchEvent(new Event('online'));
  await wait();
  api.on({ 'POST /signout': { signedOut: true } });
  await wait(3 * SIGN_OUT_RETRY_MS);
  expect(api.calls('POST /signout').map(({ headers }) => headers.Authorization)).toEqual(
    Array(3).fill('test-token'),
  );
  expect(document.cookie).toBe('');
});

it('a later page finishes it by the hash, and leaves the next player signed in', async () => {
  document.cookie = `signed_out=${HASH}`;
  const { api, store } = createTestSite({ signedIn: true, api: { 'POST /signout/later': {} } });
  store.dispatch(finishEarlierSignOuts());
  await wait();
  const [call] = api.calls('POST /signout/later');
  expect([call.body, call.headers.Authorization]).toEqual([{ tokenHash: HASH }, undefined]);
  expect([document.cookie, store.getState().auth.isAuth]).toEqual(['', true]);
});
