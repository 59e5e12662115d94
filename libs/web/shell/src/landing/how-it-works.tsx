import { useFormat } from '@pavilion/app-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './how-it-works.module.css';

const EXAMPLE = { stake: 10, odds: 2.5, winnings: 15 };

function Side({ side }: { side: 'back' | 'lay' }): ReactNode {
  const { t } = useTranslation('shell');
  const format = useFormat();
  const sign = side === 'back' ? 1 : -1;
  const outcomes = { wins: sign * EXAMPLE.winnings, loses: -sign * EXAMPLE.stake };
  return (
    <article className={`${styles.card} ${styles[side]}`}>
      <div className={styles.figure}>
        <p className={styles.bet}>
          {t(`landing.how.${side}.example`, { stake: EXAMPLE.stake })}
          <b>{format.odds(EXAMPLE.odds)}</b>
        </p>
        <dl className={styles.outcomes}>
          {Object.entries(outcomes).map(([outcome, profit]) => (
            <div key={outcome}>
              <dt>{t(`landing.how.outcome.${outcome}`)}</dt>
              <dd className={profit > 0 ? styles.gain : styles.loss}>{format.signedMoney(profit)}</dd>
            </div>
          ))}
        </dl>
      </div>
      <h3>{t(`landing.how.${side}.title`)}</h3>
      <p>{t(`landing.how.${side}.text`)}</p>
    </article>
  );
}

function Trade(): ReactNode {
  const { t } = useTranslation('shell');
  return (
    <article className={styles.card}>
      <div className={styles.figure}>
        <svg className={styles.chart} viewBox="0 0 300 104" aria-hidden>
          <path className={styles.grid} d="M0 22H300M0 52H300M0 82H300" />
          <path
            className={styles.line}
            d="M0 46 16 40 30 44 48 22 66 30 80 27 98 44 114 39 132 55 150 48 168 63 186 58 204 72 220 69 240 82 258 76 278 88 300 85"
          />
          <circle className={styles.backed} cx="48" cy="22" r="7" />
          <circle className={styles.laid} cx="240" cy="82" r="7" />
          <text x="62" y="15">
            {t('landing.how.trade.high')}
          </text>
          <text x="230" y="98" textAnchor="end">
            {t('landing.how.trade.low')}
          </text>
        </svg>
      </div>
      <h3>{t('landing.how.trade.title')}</h3>
      <p>{t('landing.how.trade.text')}</p>
    </article>
  );
}

export function HowItWorks(): ReactNode {
  const { t } = useTranslation('shell');
  return (
    <section className={styles.how}>
      <h2>{t('landing.how.title')}</h2>
      <p className={styles.lead}>{t('landing.how.lead')}</p>
      <div className={styles.cards}>
        <Side side="back" />
        <Side side="lay" />
        <Trade />
      </div>
    </section>
  );
}
