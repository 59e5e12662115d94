import { notify, notifyDone } from '@pavilion/app-kit';
import type { SignedIn } from '@pavilion/contract/accounts';
import { signedIn, useAppDispatch } from '@pavilion/session';
import { forgetFlow } from './tab-memory';

/** Signs in with the reply to a login or a registration, and confirms it. */
export function useEnter(): (session: SignedIn | undefined, confirmation: string) => void {
  const dispatch = useAppDispatch();
  return (session, confirmation) => {
    // Another provider may answer with a success that holds nothing.
    if (!session?.token) return notify({ kind: 'error' });
    forgetFlow();
    dispatch(signedIn(session));
    notifyDone(confirmation);
  };
}
