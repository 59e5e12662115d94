import { signedIn, signedOut, walletReceived } from '@pavilion/session';
import {
  createTestSite,
  failure,
  never,
  renderView,
  type Scenario,
  testProfile,
  testUser,
} from '@pavilion/testing-web';
import { act, renderHook, screen } from '@testing-library/react';
import { refreshProfile, signOut, useIsSlow } from '../src';
import { call as send } from '../src/call';
import { SLOW_AFTER_MS } from '../src/core/action';
import { type ApiRequest, optionsOf, urlOf } from '../src/request';

async function open(scenario: Scenario) {
  const site = await renderView(null, scenario);
  const call = (request: ApiRequest) => act(() => site.store.dispatch(send(request, {})));
  return { ...site, call };
}

function held<Value>() {
  let release!: (value: Value) => void;
  const reply = new Promise<Value>((resolve) => (release = resolve));
  return { handler: () => reply, release };
}

const turn = () => new Promise((resolve) => setTimeout(resolve));
const ours = { apiUrl: '/api', socketUrl: '', isProviderMode: false, isDevelopment: false };

describe('a request', () => {
  const bet: ApiRequest = {
    path: '/bet',
    method: 'POST',
    body: { stake: 1 },
    idempotencyKey: 'k',
    headers: { 'X-Extra': 'e' },
  };

  it('drops empty and null query values, and keeps zero and false', () => {
    const query = { a: '', b: null, c: undefined, d: 0, e: false, f: 'x&y=é' };
    expect(urlOf({ path: '/bets', query }, ours)).toBe('/api/bets?d=0&e=false&f=x%26y%3D%C3%A9');
  });

  it('carries the token, the key and JSON, and cannot be aborted', () => {
    expect(optionsOf(bet, ours, 't')).toEqual({
      method: 'POST',
      body: '{"stake":1}',
      headers: {
        Authorization: 't',
        'Content-Type': 'application/json',
        'Idempotency-Key': 'k',
        'X-Extra': 'e',
      },
    });
  });

  it('sends another provider none of our headers', () => {
    const { headers } = optionsOf(bet, { ...ours, isProviderMode: true }, 't');
    expect(headers).toEqual({ Authorization: 't', 'Content-Type': 'application/json' });
  });

  it('leaves the content type of a form to the browser', () => {
    const body = new FormData();
    expect(optionsOf({ path: '/x', method: 'POST', body }, ours, null)).toEqual({
      method: 'POST',
      body,
      headers: {},
    });
  });

  it('names its origin in development', () => {
    expect(optionsOf({ path: '/x' }, { ...ours, isDevelopment: true }, null).headers).toEqual({
      refererLocal: 'http://localhost',
    });
  });

  it('sends no token to an outside service', () => {
    const lookUp = { path: 'https://ip.test/?v=4', query: { format: 'json' } };
    expect(urlOf(lookUp, ours)).toBe('https://ip.test/?v=4&format=json');
    expect(optionsOf(lookUp, ours, 't').headers).toEqual({});
  });
});

describe('a reply', () => {
  it.each([[{ a: 1 }], [0], [false], [[]]])('is unwrapped from data: %j', async (data) => {
    const { call } = await open({ api: { 'GET /x': data } });
    expect(await call({ path: '/x' })).toEqual({ data });
  });

  it('with empty data gives neither data nor an error, and is logged', async () => {
    const warn = jest.spyOn(console, 'warn').mockImplementation();
    const error = jest.spyOn(console, 'error').mockImplementation();
    const { call } = await open({ api: { 'GET /x': null } });
    expect(await call({ path: '/x' })).toEqual({ data: undefined });
    expect(warn).toHaveBeenCalledWith('Something unexpected happened');
    warn.mockRestore();
    error.mockRestore();
  });

  it.each([
    [() => Response.json({ message: 'No luck' }, { status: 400 }), 'No luck'],
    [() => Response.json({ errorMessage: 'Other field' }, { status: 422 }), 'Other field'],
    [
      () => Response.json({ code: 'THEIR_CODE', message: '<b>{{brand}}</b>' }, { status: 400 }),
      '<b>{{brand}}</b>',
    ],
    [
      () => new Response('<html>', { status: 502, statusText: 'Bad Gateway' }),
      'Something went wrong: the site answered with error 502.',
    ],
    [() => new Response('<html>'), "Something went wrong: the site's answer could not be read."],
    [
      () => Promise.reject(new Error('Failed to fetch')),
      'Something went wrong: the site could not be reached. Check your connection.',
    ],
  ])('that fails shows a toast (%#)', async (handler, text) => {
    const { call } = await open({ api: { 'GET /x': handler } });
    expect((await call({ path: '/x' })).error).toMatchObject({ message: text });
    expect(await screen.findByText(text)).toBeInTheDocument();
  });

  it('that fails is translated by its code, unless the call is quiet', async () => {
    const { call } = await open({
      language: 'fr',
      api: { 'GET /quiet': failure('FORBIDDEN'), 'GET /loud': failure('RATE_LIMITED', { seconds: 9 }) },
    });
    expect((await call({ path: '/quiet', quiet: true })).error).toMatchObject({
      status: 403,
      code: 'FORBIDDEN',
    });
    await call({ path: '/loud' });
    expect(await screen.findByText('Trop de tentatives. Réessayez dans 9 secondes.')).toBeInTheDocument();
    expect(screen.queryByText(/autorisé/)).toBeNull();
  });

  it('that says the site is closed closes it', async () => {
    const { call, store } = await open({ api: { 'GET /x': failure('BRAND_NOT_LIVE') } });
    await call({ path: '/x' });
    expect(store.getState().app.organisationStatus).toBe('maintenance');
  });
});

describe('a 401', () => {
  it('with error true signs the player out with no call, and opens the login panel', async () => {
    const site = await open({ signedIn: true, api: { 'GET /x': failure('UNAUTHENTICATED') } });
    await site.call({ path: '/x' });
    expect(site.store.getState()).toMatchObject({
      auth: { isAuth: false, token: null },
      app: { activeAuthModal: 'login' },
    });
    expect(site.api.calls('POST /signout')).toEqual([]);
  });

  it('without error true does not', async () => {
    const site = await open({
      signedIn: true,
      api: { 'GET /x': Response.json({ message: 'No' }, { status: 401 }) },
    });
    await site.call({ path: '/x' });
    expect(site.store.getState().auth.isAuth).toBe(true);
  });

  it("for the last player's call leaves the next one signed in", async () => {
    const { handler, release } = held<Response>();
    const { store } = createTestSite({ signedIn: true, api: { 'GET /x': handler } });
    void store.dispatch(send({ path: '/x' }, {}));
    await turn();
    store.dispatch(signedIn({ token: 'next', user: testUser }));
    release(failure('UNAUTHENTICATED'));
    await turn();
    expect(store.getState().auth.token).toBe('next');
  });
});

describe('the session calls', () => {
  it('sign out tells the server with the token, and does not wait for it', async () => {
    const site = createTestSite({ signedIn: true, api: { 'POST /signout': never } });
    await site.store.dispatch(signOut());
    expect(site.api.calls('POST /signout')).toMatchObject([
      { headers: { Authorization: 'test-token' }, body: undefined },
    ]);
    expect(site.store.getState().auth.isAuth).toBe(false);
  });

  it('a slow profile does not undo a pushed balance', async () => {
    const { handler, release } = held<object>();
    const { store } = createTestSite({
      signedIn: true,
      api: { 'GET /profile': handler },
    });
    const done = store.dispatch(refreshProfile());
    store.dispatch(walletReceived({ balance: 1, exposureAmount: 2 }));
    release({ ...testProfile, name: 'Renamed' });
    await done;
    expect(store.getState().auth).toMatchObject({
      wallet: { balance: 1 },
      exposureAmount: 2,
      userProfile: { name: 'Renamed' },
    });
  });

  it('a slow profile never reaches the next player', async () => {
    const { handler, release } = held<object>();
    const { store } = createTestSite({ signedIn: true, api: { 'GET /profile': handler } });
    const done = store.dispatch(refreshProfile());
    store.dispatch(signedOut('asked'));
    store.dispatch(signedIn({ token: 'next', user: testUser }));
    release(testProfile);
    await done;
    expect(store.getState().auth).toMatchObject({ userProfile: null, wallet: null });
  });
});

it('calls a request slow only once that same request has waited', () => {
  jest.useFakeTimers();
  const { result, rerender } = renderHook(useIsSlow, { initialProps: 'first' });
  act(() => jest.advanceTimersByTime(SLOW_AFTER_MS - 1));
  rerender('second');
  act(() => jest.advanceTimersByTime(SLOW_AFTER_MS - 1));
  expect(result.current).toBe(false);
  act(() => jest.advanceTimersByTime(1));
  expect(result.current).toBe(true);
  jest.useRealTimers();
});
