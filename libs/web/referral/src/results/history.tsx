import { useFormat } from '@pavilion/app-kit';
import { REFERRAL_CHART_DAYS, type ReferralStats } from '@pavilion/contract/referral';
import { amountFromWire, sum } from '@pavilion/money';
import { Card, Segmented } from '@pavilion/ui-kit';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './results.module.css';

const MEASURES = ['visitCount', 'signUps', 'earned'] as const;

interface HistoryProps {
  days: ReferralStats['days'];
  showsRewards: boolean;
}

/** A row of columns for each measure, on one axis of days. */
export function History({ days, showsRewards }: HistoryProps): ReactNode {
  const { t } = useTranslation('referral');
  const format = useFormat();
  const [period, setPeriod] = useState('30');
  const [pointedDay, setPointedDay] = useState<string>();
  const shown = days.slice(-Number(period));
  const pointed = shown.find(({ day }) => day === pointedDay);
  const step = 100 / shown.length;
  const dates = new Intl.DateTimeFormat(format.locale, { day: 'numeric', month: 'short', timeZone: 'UTC' });
  const dateOf = (day?: string): string | undefined => day && dates.format(new Date(day));
  const options = REFERRAL_CHART_DAYS.map((length) => ({
    value: String(length),
    label: t('history.days', { length }),
  }));

  return (
    <Card
      title={t('history.title')}
      action={<Segmented label={t('history.period')} value={period} onChange={setPeriod} options={options} />}
    >
      <div
        className={styles.history}
        onPointerLeave={(event) => event.pointerType === 'mouse' && setPointedDay(undefined)}
      >
        {MEASURES.filter((measure) => showsRewards || measure !== 'earned').map((measure) => {
          const counted = (pointed ? [pointed] : shown).map((day) => day[measure]);
          const highest = Math.max(...shown.map((day) => day[measure]));
          const figure =
            measure === 'earned'
              ? format.money(sum(counted.map(amountFromWire)))
              : format.number(counted.reduce((total, count) => total + count, 0));
          return (
            <div key={measure} className={styles[measure]}>
              <p>
                <span>{[t(`measure.${measure}`), dateOf(pointed?.day)].filter(Boolean).join(' · ')}</span>
                <strong>{figure}</strong>
              </p>
              <svg
                role="img"
                aria-label={t('history.chart', {
                  measure: t(`measure.${measure}`),
                  highest: format.number(highest),
                })}
              >
                {shown.map((day, index) => {
                  const height = day[measure] > 0 ? Math.max(8, (day[measure] / highest) * 100) : 3;
                  return (
                    <g key={day.day} onPointerEnter={() => setPointedDay(day.day)}>
                      <rect
                        x={`${index * step}%`}
                        width={`${step}%`}
                        height="100%"
                        className={day === pointed ? styles.pointed : styles.lane}
                      />
                      <rect
                        x={`${(index + 0.15) * step}%`}
                        y={`${100 - height}%`}
                        width={`${step * 0.7}%`}
                        height={`${height}%`}
                        rx="2"
                        className={day[measure] > 0 ? undefined : styles.nothing}
                      />
                    </g>
                  );
                })}
              </svg>
            </div>
          );
        })}
        <p className={styles.axis}>
          <span>{dateOf(shown[0]?.day)}</span>
          <span>{dateOf(shown.at(-1)?.day)}</span>
        </p>
      </div>
    </Card>
  );
}
