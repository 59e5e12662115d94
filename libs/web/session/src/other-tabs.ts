import type { SignedIn } from '@pavilion/contract/accounts';
import type { Store } from '@reduxjs/toolkit';
import { signedIn, signedOut } from './auth-slice';
import type { SessionState } from './state';
import { soundAuthState } from './stored-state';

function readSession(item: string | null): SignedIn | null {
  try {
    // redux-persist stores each field as JSON of its own.
    const fields = JSON.parse(item ?? '');
    const { token, user } = soundAuthState({
      token: JSON.parse(fields.token),
      user: JSON.parse(fields.user),
    });
    return token ? ({ token, user: user ?? null } as SignedIn) : null;
  } catch {
    return null;
  }
}

/** Keeps this tab signed in as whoever the other tabs are. Returns what stops it. */
export function watchOtherTabs(store: Store<SessionState>): () => void {
  // A tab that has not yet heard of a sign-out may write its token once more.
  const endedTokens = new Set<string>();
  let token = store.getState().auth.token;
  const unsubscribe = store.subscribe(() => {
    const current = store.getState().auth.token;
    if (token && token !== current) endedTokens.add(token);
    token = current;
  });

  function onStorage({ key, newValue, storageArea }: StorageEvent): void {
    if (storageArea !== localStorage || (key !== null && key !== 'auth')) return;
    const session = readSession(newValue);
    if (!session) {
      if (token) store.dispatch(signedOut('other_tab'));
    } else if (session.token !== token && !endedTokens.has(session.token)) {
      store.dispatch(signedIn(session));
    }
  }

  addEventListener('storage', onStorage);
  return () => {
    unsubscribe();
    removeEventListener('storage', onStorage);
  };
}
