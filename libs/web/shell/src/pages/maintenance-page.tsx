import { useAppSelector } from '@pavilion/session';
import { Button } from '@pavilion/ui-kit';
import { Check, Clock, Pause, RotateCw, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { appDetailsQuery } from '../endpoints/site';
import { HomeLink } from './home-link';
import { StatusPage } from './status-page';

const TILES = {
  live: [<Check key="open" />],
  suspended: [<Pause key="paused" />],
  maintenance: [<Pause key="paused" />, <Wrench key="work" />, <Clock key="soon" />],
};

export function MaintenancePage(): ReactNode {
  const { t } = useTranslation('shell');
  const { refetch, isFetching } = appDetailsQuery.useQuery();
  const status = useAppSelector(({ app: { organisationStatus } }) =>
    organisationStatus === 'live' || organisationStatus === 'suspended' ? organisationStatus : 'maintenance',
  );
  const checkAgain = (
    <Button size="lg" variant="secondary" icon={<RotateCw />} busy={isFetching} onClick={() => refetch()}>
      {t('checkAgain')}
    </Button>
  );
  return (
    <StatusPage
      tiles={TILES[status]}
      title={t(`status.${status}.title`)}
      text={t(`status.${status}.text`)}
      action={status === 'live' ? <HomeLink /> : checkAgain}
    />
  );
}
