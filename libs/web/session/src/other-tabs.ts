import type { SignedIn } from '@pavilion/contract/accounts';
import type { Store } from '@reduxjs/toolkit';
import { setLanguage, setTheme } from './app-slice';
import { signedIn, signedOut } from './auth-slice';
import type { SessionState } from './state';
import { tryStorage } from './storage';
import { soundAppState, soundAuthState, type Stored } from './stored-state';

/** redux-persist stores each field as JSON of its own. */
const fieldsOf = (item: string | null | undefined): Stored =>
  tryStorage(() =>
    Object.fromEntries(
      Object.entries<string>(JSON.parse(item ?? '')).map(([name, value]) => [name, JSON.parse(value)]),
    ),
  ) ?? {};

function readSession(item: string | null): SignedIn | null {
  const { token, user } = soundAuthState(fieldsOf(item));
  return token ? ({ token, user: user ?? null } as SignedIn) : null;
}

/** Keeps this tab signed in as whoever the other tabs are, in their language and theme. Returns what stops it. */
export function watchOtherTabs(store: Store<SessionState>): () => void {
  // A tab that has not yet heard of a sign-out may write its token once more.
  const endedTokens = new Set<string>();
  let token = store.getState().auth.token;
  const unsubscribe = store.subscribe(() => {
    const current = store.getState().auth.token;
    if (token && token !== current) endedTokens.add(token);
    token = current;
  });

  // From storage and not from the event, or two tabs that wrote at once would swap choices for ever.
  function takeChoices(): void {
    const { language, toggleTheme } = soundAppState(fieldsOf(tryStorage(() => localStorage.getItem('app'))));
    if (language) store.dispatch(setLanguage(language));
    if (toggleTheme) store.dispatch(setTheme(toggleTheme));
  }

  function onStorage({ key, newValue, storageArea }: StorageEvent): void {
    if (key === 'app') takeChoices();
    if (storageArea !== localStorage || (key !== null && key !== 'auth')) return;
    const session = readSession(newValue);
    if (!session) {
      if (token) store.dispatch(signedOut('other_tab'));
    } else if (session.token !== token && !endedTokens.has(session.token)) {
      store.dispatch(signedIn(session));
    }
  }

  // A page that comes back from the browser's history has heard nothing meanwhile.
  const onShown = ({ persisted }: PageTransitionEvent): unknown => persisted && takeChoices();

  addEventListener('storage', onStorage);
  addEventListener('pageshow', onShown);
  return () => {
    unsubscribe();
    removeEventListener('storage', onStorage);
    removeEventListener('pageshow', onShown);
  };
}
