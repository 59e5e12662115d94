import { firstPanelOf, useBrand } from '@pavilion/app-kit';
import { openAuthModal, selectIsSignedIn, useAppDispatch, useAppSelector } from '@pavilion/session';
import { signOut } from './session-calls';

/** Opens the registration, after signing a demo user out. */
export function useRegister(): () => void {
  const dispatch = useAppDispatch();
  const isSignedIn = useAppSelector(selectIsSignedIn);
  const panel = firstPanelOf(useBrand());
  const open = (): void => void dispatch(openAuthModal(panel));
  return () => (isSignedIn ? void dispatch(signOut()).then(open) : open());
}
