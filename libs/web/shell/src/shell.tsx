import { Slot, SlotBoundaryContext, useSite } from '@pavilion/app-kit';
import { selectIsLive, useAppSelector } from '@pavilion/session';
import { type ReactNode, Suspense } from 'react';
import { useRoutes } from 'react-router-dom';
import { ErrorBoundary, PartBoundary } from './errors/error-boundary';
import { PageError } from './errors/page-error';
import { BareFrame } from './layout/bare-frame';
import { Frame } from './layout/frame';
import { useDocumentSettings } from './layout/use-document-settings';
import { Toasts } from './notices/toasts';
import { RoutePage } from './routing/route-page';
import { useLeaveOnSignOut } from './routing/use-leave-on-sign-out';
import { useLogInFirst } from './routing/use-log-in-first';
import { useSiteStatus } from './runtime/use-site-status';

function Pages(): ReactNode {
  return useRoutes(
    useSite().routes.map((route) => ({ path: route.path, element: <RoutePage route={route} /> })),
  );
}

function Site(): ReactNode {
  const departures = useAppSelector((state) => state.auth.departures);
  const isLive = useAppSelector(selectIsLive);
  useSiteStatus();
  useLogInFirst();

  // The key rebuilds every view after a sign-out, since a skipped query would keep the last player's data.
  return (
    <Frame key={departures}>
      <Pages />
      {isLive && <Slot name="overlays" />}
    </Frame>
  );
}

/** The whole site, inside `SiteProviders` and a router. */
export function Shell(): ReactNode {
  const isHydrated = useAppSelector((state) => state.auth.isStoreHydrated);
  useDocumentSettings();
  useLeaveOnSignOut();

  return (
    <SlotBoundaryContext value={PartBoundary}>
      <Suspense fallback={<BareFrame />}>
        <ErrorBoundary fallback={<PageError />}>{isHydrated ? <Site /> : <BareFrame />}</ErrorBoundary>
        <Toasts />
      </Suspense>
    </SlotBoundaryContext>
  );
}
