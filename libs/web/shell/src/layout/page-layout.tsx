import { type SiteRoute, Slot, useMediaQuery, useSlotFillers, useSpeaksOfExposure } from '@pavilion/app-kit';
import { SkeletonRows } from '@pavilion/ui-kit';
import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { ErrorBoundary } from '../errors/error-boundary';
import { PageError } from '../errors/page-error';
import { LandingPage } from '../landing/landing-page';
import { PLAYER_HOME } from '../routing/redirect';
import styles from './page-layout.module.css';

const RAIL_QUERY = '(min-width: 1280px)';

/** A route's view, between the rail and the dock where its layout has them. */
export function PageLayout({ route: { path, layout = 'page', View } }: { route: SiteRoute }): ReactNode {
  const { t } = useTranslation('shell');
  const { pathname } = useLocation();
  const hasRoomForRail = useMediaQuery(RAIL_QUERY);
  const isHome = path === PLAYER_HOME;
  const rail = isHome ? 'homeRail' : 'leftRail';
  const hasRail = useSlotFillers(rail).length > 0 && layout === 'betting' && hasRoomForRail;
  // The dock holds the slip, which a page with prices cannot do without.
  const hasPrices = useSlotFillers('home').some(({ id }) => id === 'in-play') || !isHome;
  const needsDock = useSpeaksOfExposure() || hasPrices;
  const hasDock = useSlotFillers('rightDock').length > 0 && layout === 'betting' && needsDock;

  return (
    <div className={styles[layout]}>
      {hasRail && (
        <div className={styles.rail}>
          <Slot name={rail} />
        </div>
      )}
      <main className={styles.main} tabIndex={-1}>
        <ErrorBoundary resetKey={pathname} fallback={<PageError />}>
          {layout === 'landing' && <LandingPage />}
          <Suspense fallback={layout !== 'landing' && <SkeletonRows rows={6} label={t('loading')} />}>
            <View />
          </Suspense>
        </ErrorBoundary>
      </main>
      {hasDock && (
        <aside className={styles.dock} aria-label={t('dock')}>
          <Slot name="rightDock" />
        </aside>
      )}
    </div>
  );
}
