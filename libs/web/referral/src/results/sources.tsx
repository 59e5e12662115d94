import { useFormat } from '@pavilion/app-kit';
import type { ReferralSources } from '@pavilion/contract/referral';
import { Card, type Column, DataTable, SkeletonRows } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sourcesQuery } from '../endpoints';
import { Loaded } from '../loaded';
import { LIVE, useLive } from '../use-live';
import styles from './results.module.css';

type Source = ReferralSources['sources'][number];

export function Sources({ showsRewards }: { showsRewards: boolean }): ReactNode {
  const { t } = useTranslation('referral');
  const format = useFormat();
  const query = useLive(sourcesQuery.useQuery(undefined, LIVE));

  function columnOf(measure: Exclude<keyof Source, 'source'>, sources: Source[]): Column<Source> {
    const highest = Math.max(...sources.map((source) => source[measure])) || 1;
    return {
      header: t(`measure.${measure}`),
      align: 'end',
      cell: (source) => (
        <span className={`${styles.meter} ${styles[measure]}`}>
          <svg aria-hidden>
            <rect width="100%" height="100%" rx="3" className={styles.nothing} />
            <rect width={`${(source[measure] / highest) * 100}%`} height="100%" rx="3" />
          </svg>
          <span>{measure === 'earned' ? format.money(source.earned) : format.number(source[measure])}</span>
        </span>
      ),
    };
  }

  return (
    <Card flush title={t('sources.title')}>
      <Loaded query={query} skeleton={<SkeletonRows label={t('loading')} />}>
        {(sources) => (
          <DataTable
            caption={t('sources.title')}
            rows={sources}
            rowKey={({ source }) => source}
            columns={[
              {
                header: t('sources.source'),
                primary: true,
                cell: ({ source }) => source || t('sources.unnamed'),
              },
              columnOf('visitCount', sources),
              columnOf('signUps', sources),
              ...(showsRewards ? [columnOf('earned', sources)] : []),
            ]}
          />
        )}
      </Loaded>
    </Card>
  );
}
