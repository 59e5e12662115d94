import { clientOf } from '@pavilion/api-client';
import type { accountRoutes, SignedIn } from '@pavilion/contract/accounts';
import type { PreviewMessage, PreviewReady } from '@pavilion/contract/studio';
import { setLanguage, setTheme, signedIn, signedOut } from '@pavilion/session';
import { useEffect, useEffectEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Runtime } from '../runtime/runtime';
import type { ShowSite } from '../runtime/show-site';
import { rebrand } from './rebrand';

const logInAsGuest = clientOf<typeof accountRoutes>().post('/login/demo', { quiet: false });

/** Applies only what differs from the last message, so that what staff did inside the preview stays. */
function follower(
  { site, store }: Runtime,
  show: ShowSite,
  go: (path: string) => void,
): (message: PreviewMessage) => Promise<void> {
  let last: Partial<PreviewMessage> = {};
  /** Kept while the visitor's view is shown, since every login makes a new guest. */
  let guest: SignedIn | undefined;

  async function become(audience: PreviewMessage['audience']): Promise<void> {
    const { token, user } = store.getState().auth;
    if (audience === 'visitor' && token && user) {
      guest = { token, user } as SignedIn;
      store.dispatch(signedOut('other_tab'));
    } else if (audience === 'player' && !token) {
      const session = guest ?? (await store.dispatch(logInAsGuest())).data;
      guest = undefined;
      if (session) store.dispatch(signedIn(session));
    }
  }

  return async (message) => {
    const before = last;
    last = message;
    if (JSON.stringify(message.definition) !== JSON.stringify(before.definition))
      show(await rebrand(site, message.definition, message.css));
    if (message.mode !== before.mode) store.dispatch(setTheme(message.mode));
    if (message.language !== before.language) store.dispatch(setLanguage(message.language));
    if (message.audience !== before.audience) await become(message.audience);
    const { path } = message;
    // After the shell's own move, which follows a login or a sign-out.
    if (path && path !== before.path) setTimeout(() => go(path));
  };
}

/** Has the preview follow the studio that frames it. */
export function useStudioMessages(runtime: Runtime, show: ShowSite): void {
  const navigate = useNavigate();
  const go = useEffectEvent((path: string) => void navigate(path));

  useEffect(() => {
    const follow = follower(runtime, show, go);
    let queue = Promise.resolve();
    function listen({ source, origin, data }: MessageEvent<PreviewMessage | undefined>): void {
      if (source === parent && origin === location.origin && data?.type === 'pavilion:preview')
        queue = queue.then(() => follow(data)).catch(reportError);
    }
    addEventListener('message', listen);
    parent.postMessage({ type: 'pavilion:preview-ready' } satisfies PreviewReady, location.origin);
    return () => removeEventListener('message', listen);
  }, [runtime, show]);
}
