import { useFormat } from '@pavilion/app-kit';
import type { CricketScore } from '@pavilion/contract/matches';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { runRates } from './run-rates';
import styles from './state-of-play.module.css';
import { ThisOver } from './this-over';

/** Who is in, how the over is going, and the rates. Its size holds from ball to ball. */
export function StateOfPlay({ score }: { score: CricketScore }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const { locale } = useFormat();
  const { current, required } = runRates(score);
  const rateText = (rate: number | null): string =>
    rate?.toLocaleString(locale, { minimumFractionDigits: 2, maximumFractionDigits: 2 }) ?? '–';

  return (
    <div className={styles.play}>
      <ul className={styles.batters} aria-label={t('board.batters')}>
        {score.batters.map(({ name, runs, balls, onStrike }) => (
          <li key={name} data-on-strike={onStrike}>
            <span>{name}</span>
            {onStrike && <span className="visually-hidden">{t('board.onStrike')}</span>}
            <b>{runs}</b>
            <small>({balls})</small>
          </li>
        ))}
      </ul>
      <div className={styles.over}>
        <ThisOver score={score} />
      </div>
      <p className={styles.bowler}>
        {score.bowler && (
          <>
            {t('board.bowler')} <b>{score.bowler}</b>
          </>
        )}
      </p>
      <dl className={styles.rates}>
        <div>
          <dt>{t('board.runRate')}</dt>
          <dd>{rateText(current)}</dd>
        </div>
        {score.chase && (
          <div>
            <dt>{t('board.requiredRate')}</dt>
            <dd>{rateText(required)}</dd>
          </div>
        )}
      </dl>
    </div>
  );
}
