import { useFormat, useOddsText } from '@pavilion/app-kit';
import type { Market } from '@pavilion/contract/matches';
import { useMarketState } from '@pavilion/realtime';
import { EmptyState, ErrorState, Skeleton, TimeChart } from '@pavilion/ui-kit';
import { ChartLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { exchange } from '../api/client';
import { oddsAxis } from '../chart/axis';
import styles from './trading.module.css';

const HISTORY_POLL_MS = 10_000;

const historyQuery = exchange.get('/bet/markets/:marketId/history');

/** A runner's odds over time, above bars for what the whole market traded in between. */
export function PriceChart({ market, runnerIndex }: { market: Market; runnerIndex: number }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const oddsText = useOddsText();
  const args = { params: { marketId: market.marketId } };
  const { currentData, error, refetch } = historyQuery.useQuery(args, {
    refetchOnMountOrArgChange: true,
    pollingInterval: useMarketState(market).status === 'closed' ? 0 : HISTORY_POLL_MS,
  });
  const points = currentData?.points.flatMap(({ at, prices, totalMatched }, index, all) => {
    const value = prices[runnerIndex];
    const traded = totalMatched - (all[index - 1]?.totalMatched ?? totalMatched);
    return value ? { at: Date.parse(at), value, totalMatched, traded: Math.max(0, traded) } : [];
  });

  function content(): ReactNode {
    if (!points && error)
      return <ErrorState title={t('chart.failed')} retryLabel={t('retry')} onRetry={() => void refetch()} />;
    if (!points) return <Skeleton className={styles.chartLoading} />;
    if (points.length === 0) return <EmptyState icon={<ChartLine />} title={t('chart.none')} />;
    const isOneDay = format.date(points[0]?.at ?? 0) === format.date(points.at(-1)?.at ?? 0);
    const timeText = isOneDay ? format.time : format.dateTime;
    return (
      <TimeChart
        {...oddsAxis(points.map(({ value }) => value))}
        points={points}
        label={t('chart.label')}
        tone="accent"
        stepped
        barOf={({ traded }) => traded}
        tickText={oddsText}
        timeText={timeText}
        readout={({ at, value, totalMatched }) =>
          `${oddsText(value)} · ${timeText(at)} · ${t('market.matched', { amount: format.money(totalMatched) })}`
        }
      />
    );
  }

  return <div className={styles.chart}>{content()}</div>;
}
