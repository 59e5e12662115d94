import { useRegister } from '@pavilion/api-client';
import { selectIsSignedIn, selectProfile, selectUser, useAppSelector } from '@pavilion/session';

export interface Viewer {
  isSignedIn: boolean;
  isDemo: boolean;
  isOnBreak: boolean;
  /** Opens the registration, after ending a demo. */
  register: () => void;
}

export function useViewer(): Viewer {
  return {
    isSignedIn: useAppSelector(selectIsSignedIn),
    isDemo: Boolean(useAppSelector(selectUser)?.isDemo),
    isOnBreak: Boolean(useAppSelector(selectProfile)?.isOnBreak),
    register: useRegister(),
  };
}
