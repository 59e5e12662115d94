import { useIsProviderMode } from '@pavilion/app-kit';
import { ErrorState, Skeleton } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BulletList } from '../article/bullet-list';
import { houseRulesQuery } from '../endpoints';

/** The operator's settings for rain and penalty runs. Where they are not known, no rule is stated. */
export function FancyRules(): ReactNode {
  const { t } = useTranslation('content');
  const skip = useIsProviderMode();
  const { data, isError, refetch } = houseRulesQuery.useQuery(undefined, { skip });
  if (skip) return null;
  if (data)
    return (
      <BulletList
        items={[t(`fancy.rain.${data.fancyRain}`), t(`fancy.penaltyRuns.${data.fancyPenaltyRuns}`)]}
      />
    );
  if (isError)
    return <ErrorState title={t('fancy.failed')} retryLabel={t('fancy.retry')} onRetry={refetch} />;
  return <Skeleton height={72} />;
}
