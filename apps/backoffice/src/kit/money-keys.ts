import {
  closeInherited,
  type Closer,
  keptKeys,
  type OpenKeys,
  partsOf,
  type Reply,
} from '@pavilion/api-client/core';
import { showToast } from '@pavilion/ui-kit';
import { useEffect, useEffectEvent } from 'react';
import { useStore } from 'react-redux';
import { useStaff } from './staff';
import { api, type ConsoleState } from './store';

const keysOfConsoles = new WeakMap<object, OpenKeys>();

/** The keys of requests that move money. They outlive a component and a reload. */
export function useMoneyKeys(): OpenKeys {
  const store = useStore();
  const keys = keysOfConsoles.get(store) ?? keptKeys(sessionStorage, 'backoffice_unanswered');
  keysOfConsoles.set(store, keys);
  return keys;
}

/** For the account that is signed in when the result is called. */
export function useCloser(): () => Closer {
  const store = useStore<ConsoleState>();
  const [post] = api.usePostMutation();
  return () => {
    const { token } = store.getState().session;
    return {
      close: async (key, subject) =>
        (await post({ method: 'POST', url: `${partsOf(subject).address}/close`, body: { key } })) as Reply<{
          wasDone: boolean;
        }>,
      isSameUser: () => store.getState().session.token === token,
      tell: ({ kind, message }) => showToast({ kind, message }),
    };
  };
}

/** Says what became of money that was on its way when the page was reloaded. */
export function useEarlierMoney(): void {
  const [keys, closer, { username }] = [useMoneyKeys(), useCloser(), useStaff()];
  const close = useEffectEvent(() => void closeInherited(keys, username, closer()));
  useEffect(() => close(), []);
}
