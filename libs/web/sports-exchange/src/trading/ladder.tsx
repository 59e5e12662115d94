import { depthChannel, type MarketDepth } from '@pavilion/contract/betting';
import { useChannelState, useMarketState } from '@pavilion/realtime';
import { ErrorState, Skeleton } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LadderGrid } from './ladder-grid';
import styles from './trading.module.css';
import type { LadderRunner } from './use-rungs';

/** Every price of one runner. `children` are more actions for its foot. */
export function Ladder({ children, ...selection }: LadderRunner & { children?: ReactNode }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const state = useMarketState(selection.market);
  const {
    state: depth,
    isStale,
    retry,
  } = useChannelState<MarketDepth>(depthChannel(selection.market.marketId));
  if (!depth && isStale)
    return <ErrorState title={t('ladder.failed')} retryLabel={t('retry')} onRetry={retry} />;
  if (!depth) return <Skeleton className={styles.ladderLoading} />;
  // The deltas carry only the best three prices. The rest are left out while they are stale.
  const runners = isStale ? depth.runners.map((each) => ({ ...each, back: [], lay: [] })) : depth.runners;
  return (
    <LadderGrid selection={selection} depth={{ ...depth, runners }} state={state}>
      {children}
    </LadderGrid>
  );
}
