import { PageTitleContext, type SiteRoute, useBrand } from '@pavilion/app-kit';
import { selectIsLive, selectIsSignedIn, useAppSelector } from '@pavilion/session';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router-dom';
import { PageLayout } from '../layout/page-layout';
import { PUBLIC_HOME, redirectFor } from './redirect';

function useDocumentTitle(route: SiteRoute, pageTitle: string | undefined): void {
  const { t } = useTranslation();
  const brand = useBrand();
  const siteTitle = useAppSelector((state) => state.app.appDetails?.SEO_TITLE) || brand.name;
  const title = route.path === PUBLIC_HOME ? siteTitle : `${pageTitle ?? t(route.title)} · ${siteTitle}`;
  useEffect(() => void (document.title = title), [title]);
}

/** One route: its guard, its title and its view. */
export function RoutePage({ route }: { route: SiteRoute }): ReactNode {
  const location = useLocation();
  const isSignedIn = useAppSelector(selectIsSignedIn);
  const isLive = useAppSelector(selectIsLive);
  const [pageTitle, setPageTitle] = useState<string>();
  useDocumentTitle(route, pageTitle);

  const redirect = redirectFor({ access: route.access, isSignedIn, isLive, location });
  return (
    <PageTitleContext value={setPageTitle}>
      {redirect ? <Navigate key={location.key} replace {...redirect} /> : <PageLayout route={route} />}
    </PageTitleContext>
  );
}
