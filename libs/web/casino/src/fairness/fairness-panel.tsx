import { useBrand } from '@pavilion/app-kit';
import { selectIsSignedIn, useAppSelector } from '@pavilion/session';
import { buttonClass, SkeletonRows } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { seedsQuery } from '../api/rounds';
import { useGame } from '../frame';
import { LoadFailed } from '../page/load-failed';
import styles from './fairness.module.css';
import { RotateForm } from './rotate-form';
import { SeedValue } from './seed-value';

function Seeds(): ReactElement {
  const { t } = useTranslation('casino');
  const seeds = seedsQuery.useQuery(undefined, { refetchOnMountOrArgChange: true });
  const pair = seeds.data;
  if (seeds.isError) return <LoadFailed onRetry={seeds.refetch} />;
  if (!pair) return <SkeletonRows rows={5} label={t('loading')} />;
  return (
    <div className={styles.columns}>
      <div className={styles.stack}>
        <h2>{t('fair.inUse')}</h2>
        <SeedValue label={t('fair.serverSeedHash')} value={pair.serverSeedHash} />
        <SeedValue label={t('fair.clientSeed')} value={pair.clientSeed} />
        <SeedValue label={t('fair.nextNonce')} value={pair.nonce} />
      </div>
      <div className={styles.stack}>
        <h2>{t('fair.next')}</h2>
        <SeedValue label={t('fair.serverSeedHash')} value={pair.nextServerSeedHash} />
        <RotateForm nextServerSeedHash={pair.nextServerSeedHash} />
      </div>
      {pair.previous && (
        <div className={styles.stack}>
          <h2>{t('fair.previous')}</h2>
          <SeedValue label={t('fair.serverSeed')} value={pair.previous.serverSeed} />
          <SeedValue label={t('fair.serverSeedHash')} value={pair.previous.serverSeedHash} />
          <SeedValue label={t('fair.clientSeed')} value={pair.previous.clientSeed} />
        </div>
      )}
    </div>
  );
}

export function FairnessPanel(): ReactElement {
  const { t } = useTranslation('casino');
  const isSignedIn = useAppSelector(selectIsSignedIn);
  const { isShared } = useGame();
  const hasFairPlayPage = useBrand().features.includes('content');
  return (
    <div className={styles.stack}>
      <p className={styles.muted}>{t(isShared ? 'fair.howShared' : 'fair.how')}</p>
      {isSignedIn && !isShared && <Seeds />}
      {hasFairPlayPage && (
        <div>
          <Link to="/fairplay#verifier" className={buttonClass({ variant: 'secondary' })}>
            {t('fair.openVerifier')}
          </Link>
        </div>
      )}
    </div>
  );
}
