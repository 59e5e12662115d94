import { Card, ErrorState, Skeleton } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Loaded } from '../api/matches';
import styles from '../page.module.css';

interface WhenLoadedProps<Data> {
  loaded: Loaded<Data>;
  children(data: Data): ReactNode;
}

/** What could not be brought up to date stays on show, under a word that says so. */
export function WhenLoaded<Data>({
  loaded: { data, error, retry },
  children,
}: WhenLoadedProps<Data>): ReactNode {
  const { t } = useTranslation('sports-exchange');
  return (
    <>
      {Boolean(error) && (
        <Card>
          <ErrorState title={t('centre.failed')} retryLabel={t('retry')} onRetry={retry} />
        </Card>
      )}
      {data === undefined ? !error && <Skeleton className={styles.block} /> : children(data)}
    </>
  );
}
