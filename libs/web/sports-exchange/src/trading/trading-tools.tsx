import type { MarketInMatch } from '@pavilion/realtime';
import { Segmented, SelectField } from '@pavilion/ui-kit';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { CancelAll } from '../bets/cancel-bet';
import { runnerName } from '../prices/runner-name';
import { Ladder } from './ladder';
import { PriceChart } from './price-chart';
import styles from './trading.module.css';

const MAX_SEGMENTS = 3;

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
