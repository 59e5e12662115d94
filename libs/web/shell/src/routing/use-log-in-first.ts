import { useSite } from '@pavilion/app-kit';
import {
  openAuthModal,
  selectIsLive,
  selectIsSignedIn,
  useAppDispatch,
  useAppSelector,
} from '@pavilion/session';
import { useEffect, useEffectEvent } from 'react';
import { matchRoutes, useLocation } from 'react-router-dom';

/** Asks a visitor who comes to a protected page to log in. A player who signs out on one is not asked. */
export function useLogInFirst(): void {
  const dispatch = useAppDispatch();
  const { routes } = useSite();
  const { pathname } = useLocation();
  const canLogIn = useAppSelector((state) => selectIsLive(state) && !selectIsSignedIn(state));
  const arrive = useEffectEvent(() => {
    if (canLogIn && matchRoutes(routes, pathname)?.[0]?.route.access === 'protected')
      dispatch(openAuthModal('login'));
  });
  useEffect(() => arrive(), [pathname]);
}
