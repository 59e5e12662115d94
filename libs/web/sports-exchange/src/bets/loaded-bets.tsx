import { ErrorState, SkeletonRows } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { BetList } from '../api/bets';
import type { Loaded } from '../api/matches';
import styles from './bets.module.css';
import { BetsByMarket, type BetsByMarketProps } from './bets-by-market';

export function LoadedBets({
  bets: { data, error, retry },
  empty,
  actionFor,
}: Pick<BetsByMarketProps, 'actionFor'> & {
  bets: Loaded<BetList>;
  empty: ReactNode;
}): ReactNode {
  const { t } = useTranslation('sports-exchange');
  if (!data && error) return <ErrorState title={t('bets.failed')} retryLabel={t('retry')} onRetry={retry} />;
  if (!data) return <SkeletonRows className={styles.note} rows={2} label={t('loading')} />;
  return data.items.length === 0 ? empty : <BetsByMarket bets={data.items} actionFor={actionFor} />;
}
