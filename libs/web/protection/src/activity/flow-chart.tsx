import { useFormat } from '@pavilion/app-kit';
import type { PlayerActivity } from '@pavilion/contract/protection';
import { axisTicks } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './activity.module.css';

export const FLOWS = ['deposited', 'withdrawn', 'net'] as const;
type Flow = (typeof FLOWS)[number];

function runningTotals(days: PlayerActivity['days'], flow: Flow): number[] {
  let total = 0;
  return [0, ...days.map((day) => (total += day[flow]))];
}

export function FlowKey({ flow }: { flow: Flow }): ReactNode {
  const { t } = useTranslation('protection');
  return (
    <span className={styles.key}>
      <svg width="22" height="4" aria-hidden>
        <path className={styles[flow]} d="M1 2H21" />
      </svg>
      {t(`activity.flows.${flow}`)}
    </span>
  );
}

/** Each line has its own dashes, so colour alone tells nothing. */
export function FlowChart({ days }: Pick<PlayerActivity, 'days'>): ReactNode {
  const { t } = useTranslation('protection');
  const format = useFormat();
  const lines = FLOWS.map((flow) => ({ flow, totals: runningTotals(days, flow) }));
  const ticks = axisTicks(lines.flatMap(({ totals }) => totals));
  const [bottom, top] = [Math.min(...ticks), Math.max(...ticks)];
  const heightOf = (value: number): number => (100 * (top - value)) / (top - bottom);
  const [from, to] = [days[0], days.at(-1)].map((day) => day && format.date(`${day.day}T12:00`));

  return (
    <figure className={styles.chart}>
      <svg role="img" aria-label={t('activity.chart', { from, to })}>
        {ticks.map((tick) => (
          <g key={tick}>
            <line
              className={tick === 0 ? styles.zero : styles.grid}
              x2="100%"
              y1={`${heightOf(tick)}%`}
              y2={`${heightOf(tick)}%`}
            />
            <text x="-8" y={`${heightOf(tick)}%`}>
              {format.compact(tick)}
            </text>
          </g>
        ))}
        <svg viewBox={`0 0 ${days.length} 100`} preserveAspectRatio="none">
          {lines.map(({ flow, totals }) => (
            <path
              key={flow}
              className={styles[flow]}
              d={`M${totals.map((total, index) => `${index} ${heightOf(total).toFixed(2)}`).join('L')}`}
            />
          ))}
        </svg>
      </svg>
      <figcaption>
        <span>{from}</span>
        <span>{to}</span>
      </figcaption>
    </figure>
  );
}
