import { useFormat } from '@pavilion/app-kit';
import type { ProfitAndLoss, ProfitQuery } from '@pavilion/contract/bet-history';
import { axisTicks, Card, ErrorState, Skeleton, Stat, TimeChart } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTexts } from '../use-texts';
import { profitQuery } from './api';
import styles from './my-bets.module.css';

function Profit({ profit: { points, total } }: { profit: ProfitAndLoss }): ReactNode {
  const t = useTexts();
  const format = useFormat();
  const tone = total.net < 0 ? 'negative' : 'positive';
  // Spaced evenly from a start at zero: results come in bursts, with days between them.
  const totals = [0, ...points.map(({ cumulative }) => cumulative)];
  const series = totals.map((value, at) => ({ at, value }));
  const timeOf = (at: number): string | number => points[Math.max(0, at - 1)]?.at ?? 0;
  const isOneDay = format.date(timeOf(0)) === format.date(timeOf(points.length));

  return (
    <div className={styles.profit}>
      <Stat
        label={t('profit.net')}
        value={format.signedMoney(total.net)}
        hint={t('profit.markets', { count: total.markets })}
        tone={total.net === 0 ? 'neutral' : tone}
      />
      <TimeChart
        points={series}
        ticks={axisTicks(totals, 1)}
        label={t('profit.chart')}
        tone={tone}
        tickText={(value) => (Math.abs(value) < 10_000 ? format.number(value) : format.compact(value))}
        timeText={(at) => (isOneDay ? format.time : format.date)(timeOf(at))}
        readout={({ at, value }) =>
          `${at === 0 ? t('profit.start') : format.dateTime(timeOf(at))} · ${format.signedMoney(value)}`
        }
      />
      <dl className={styles.sums}>
        {(['staked', 'profit', 'commission'] as const).map((sum) => (
          <div key={sum}>
            <dt>{t(`profit.sum.${sum}`)}</dt>
            <dd>{sum === 'profit' ? format.signedMoney(total[sum]) : format.money(total[sum])}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** The running result of the settled markets and sportsbook bets that a filter asks for. */
export function ProfitCard({ filter }: { filter: ProfitQuery }): ReactNode {
  const t = useTexts();
  const { currentData, error, refetch } = profitQuery.useQuery(
    { query: filter },
    { refetchOnMountOrArgChange: true },
  );

  function content(): ReactNode {
    if (currentData?.points.length) return <Profit profit={currentData} />;
    if (currentData) return <p className={styles.none}>{t('profit.none')}</p>;
    if (error)
      return (
        <ErrorState title={t('profit.failed')} retryLabel={t('list.retry')} onRetry={() => void refetch()} />
      );
    return <Skeleton className={styles.loading} />;
  }

  return (
    <Card className={styles.aside} aria-label={t('profit.title')} title={t('profit.title')}>
      {content()}
    </Card>
  );
}
