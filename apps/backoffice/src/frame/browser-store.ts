import { setupListeners } from '@reduxjs/toolkit/query';
import type { Fetch } from '../kit/send';
import { createStore } from '../kit/store';
import { finishEarlierSignOuts } from './sign-out';

const YEAR_SECONDS = 365 * 24 * 3600;

// A player's sign-out clears this origin's storage, so the console keeps its state in cookies.
// Their path keeps them from the API, which takes the token from a header only.
const read = (name: string): string | null =>
  new RegExp(`(?:^|; )backoffice_${name}=([^;]+)`).exec(document.cookie)?.[1] ?? null;

function write(name: string, value: string, maxAge?: number): void {
  const secure = location.protocol === 'https:' ? '; Secure' : '';
  const age = maxAge === undefined ? '' : `; Max-Age=${maxAge}`;
  document.cookie = `backoffice_${name}=${value}; Path=/backoffice; SameSite=Strict${secure}${age}`;
}

export function createBrowserStore(): ReturnType<typeof createStore> {
  const fromBrowser: Fetch = (url, options) => fetch(url, options);
  finishEarlierSignOuts(fromBrowser);
  const store = createStore(fromBrowser, {
    token: read('token'),
    theme: read('theme') === 'light' ? 'light' : 'dark',
  });
  let saved = store.getState().session;
  store.subscribe(() => {
    const { session } = store.getState();
    if (session.token !== saved.token) write('token', session.token ?? '', session.token ? undefined : 0);
    if (session.theme !== saved.theme) write('theme', session.theme, YEAR_SECONDS);
    saved = session;
  });
  setupListeners(store.dispatch);
  return store;
}
