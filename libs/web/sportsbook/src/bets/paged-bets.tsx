import { EmptyState, ErrorState, Pager, SkeletonRows } from '@pavilion/ui-kit';
import { Ticket } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { BetList } from './bet-list';
import styles from './bets.module.css';
import { useBets } from './use-bets';

export type BetsState = 'open' | 'settled';

/** `nextStep` is offered when there are none. */
export function PagedBets({
  state,
  limit,
  nextStep,
}: {
  state: BetsState;
  limit: number;
  nextStep?: ReactNode;
}): ReactNode {
  const { t } = useTranslation('sportsbook');
  const [cursors, setCursors] = useState<number[]>([]);
  const { page, hasFailed, retry } = useBets({ state, limit, cursor: cursors.at(-1) });

  if (!page && hasFailed)
    return <ErrorState title={t('bets.failed')} retryLabel={t('retry')} onRetry={retry} />;
  if (!page) return <SkeletonRows className={styles.padded} label={t('loading')} />;
  const { items, nextCursor } = page;
  return (
    <>
      {items.length > 0 ? (
        <BetList bets={items} />
      ) : (
        <EmptyState
          icon={<Ticket />}
          title={t(`bets.none.${state}`)}
          description={t('bets.noneHint')}
          action={nextStep}
        />
      )}
      {(nextCursor || cursors.length > 0) && (
        <div className={styles.padded}>
          <Pager
            label={t('bets.pages')}
            previousLabel={t('bets.newer')}
            nextLabel={t('bets.older')}
            onPrevious={cursors.length > 0 ? () => setCursors(cursors.slice(0, -1)) : undefined}
            onNext={nextCursor ? () => setCursors([...cursors, Number(nextCursor)]) : undefined}
          />
        </div>
      )}
    </>
  );
}
