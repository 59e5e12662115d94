import { PageTurner } from '@pavilion/app-kit';
import { ErrorState, SkeletonRows } from '@pavilion/ui-kit';
import type { ComponentProps, ReactNode } from 'react';
import { useTexts } from '../use-texts';
import styles from './bets.module.css';

interface BetListProps<Bet> {
  /** Undefined until they have come. */
  bets: readonly Bet[] | undefined;
  error: unknown;
  onRetry(): void;
  empty: ReactNode;
  paging?: ComponentProps<typeof PageTurner>;
  children(bets: readonly Bet[]): ReactNode;
}

/** A page of bets, or what stands in for it: a skeleton, an error with a retry, or the product's empty state. */
export function BetList<Bet>(props: BetListProps<Bet>): ReactNode {
  const { bets, error, onRetry, empty, paging, children } = props;
  const t = useTexts();

  function content(): ReactNode {
    if (bets) return bets.length === 0 ? empty : children(bets);
    if (error) return <ErrorState title={t('list.failed')} retryLabel={t('list.retry')} onRetry={onRetry} />;
    return <SkeletonRows className={styles.padded} rows={2} label={t('list.loading')} />;
  }

  return (
    <>
      {content()}
      {paging && <PageTurner className={styles.padded} {...paging} />}
    </>
  );
}
