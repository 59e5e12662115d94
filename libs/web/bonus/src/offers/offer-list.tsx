import { useHasRoute } from '@pavilion/app-kit';
import { buttonClass, Card, EmptyState, Skeleton } from '@pavilion/ui-kit';
import { CalendarOff, CirclePause } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { offersFor } from '../endpoints';
import { LoadFailure } from '../pages/page-parts';
import { useViewer } from '../use-viewer';
import { OfferCard } from './offer-card';
import styles from './offers.module.css';

const HELP_PATH = '/responsiblegame';

export function OnBreak(): ReactElement {
  const { t } = useTranslation('bonus');
  const link = useHasRoute(HELP_PATH) && (
    <Link className={buttonClass({ variant: 'secondary' })} to={HELP_PATH}>
      {t('break.link')}
    </Link>
  );
  return (
    <Card>
      <EmptyState
        icon={<CirclePause />}
        title={t('break.title')}
        description={t('break.text')}
        action={link}
      />
    </Card>
  );
}

export function OfferList({ heading }: { heading: 'h2' | 'h3' }): ReactElement {
  const { t } = useTranslation('bonus');
  const { isSignedIn, isOnBreak } = useViewer();
  const { currentData: offers, isError, refetch } = offersFor(isSignedIn).useQuery();

  if (isOnBreak || offers?.isOnBreak) return <OnBreak />;
  if (!offers && isError) return <LoadFailure onRetry={refetch} />;
  if (!offers) {
    return (
      <div className={styles.grid} role="status" aria-label={t('loading')}>
        {[1, 2, 3, 4].map((key) => (
          <Skeleton key={key} height={480} />
        ))}
      </div>
    );
  }
  if (offers.items.length === 0) {
    const home = (
      <Link className={buttonClass({ variant: 'secondary' })} to="/">
        {t('offers.home')}
      </Link>
    );
    return (
      <Card>
        <EmptyState
          icon={<CalendarOff />}
          title={t('offers.none')}
          description={t('offers.noneText')}
          action={home}
        />
      </Card>
    );
  }
  return (
    <div className={styles.grid}>
      {offers.items.map((offer) => (
        <OfferCard key={offer.code} offer={offer} heading={heading} />
      ))}
    </div>
  );
}
