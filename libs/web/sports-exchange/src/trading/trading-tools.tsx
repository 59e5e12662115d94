import { depthChannel, type MarketDepth } from '@pavilion/contract/betting';
import { type MarketInMatch, useChannelState, useMarketState } from '@pavilion/realtime';
import { ErrorState, Segmented, SelectField, Skeleton } from '@pavilion/ui-kit';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { CancelAll } from '../bets/cancel-bet';
import { runnerName } from '../prices/runner-name';
import { LadderGrid } from './ladder-grid';
import { PriceChart } from './price-chart';
import styles from './trading.module.css';
import type { LadderRunner } from './use-rungs';

const MAX_SEGMENTS = 3;

/** Every price of one runner. `children` are more actions for its foot. */
function Ladder({ children, ...selection }: LadderRunner & { children?: ReactNode }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const { market } = selection;
  const state = useMarketState(market);
  const [channel, isFinal] = [depthChannel(market.marketId), state.status === 'closed'];
  const { state: depth, isStale, retry } = useChannelState<MarketDepth>(channel, { isFinal });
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

interface TradingToolsProps extends MarketInMatch {
  ladder: boolean;
  chart: boolean;
}

/** The ladder and the price history of one runner at a time. */
export function TradingTools({ match, market, ladder, chart }: TradingToolsProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const [index, setIndex] = useState(0);
  const runner = market.runners[index];
  const choice = {
    label: t('tools.runner'),
    value: String(index),
    options: market.runners.map((each, at) => ({ value: String(at), label: runnerName(t, each, market) })),
  };
  if (!runner) return null;

  return (
    <div className={styles.tools}>
      <div className={styles.bar}>
        {market.runners.length > MAX_SEGMENTS ? (
          <SelectField {...choice} hideLabel onChange={(event) => setIndex(Number(event.target.value))} />
        ) : (
          <Segmented {...choice} block onChange={(value) => setIndex(Number(value))} />
        )}
      </div>
      {chart && <PriceChart market={market} runnerIndex={index} />}
      {ladder && (
        <Ladder key={runner.selectionId} match={match} market={market} runner={runner}>
          <CancelAll marketId={market.marketId} />
        </Ladder>
      )}
    </div>
  );
}
