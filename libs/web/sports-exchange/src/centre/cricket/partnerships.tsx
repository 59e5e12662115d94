import type { InningsCard, Partnership } from '@pavilion/contract/matches';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../tables.module.css';

function Share({ batter, most }: { batter: Partnership['batters'][number]; most: number }): ReactNode {
  return (
    <span className={styles.share} style={{ '--share': batter.runs / most } as CSSProperties}>
      {batter.name} <small>{`${batter.runs} (${batter.balls})`}</small>
    </span>
  );
}

/** Each stand, with a bar for each batter's part in it. */
export function Partnerships({ card: { partnerships } }: { card: InningsCard }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const most = Math.max(1, ...partnerships.flatMap(({ batters }) => batters.map(({ runs }) => runs)));
  return (
    <div className={styles.part}>
      <h3>{t('centre.card.partnerships')}</h3>
      <ol className={styles.stands}>
        {partnerships.map(({ runs, balls, isUnbroken, batters: [first, second] }, index) => (
          <li key={index}>
            {first && <Share batter={first} most={most} />}
            <b>
              {runs}
              {isUnbroken && '*'} <small>{t('score.balls', { count: balls })}</small>
            </b>
            {second && <Share batter={second} most={most} />}
          </li>
        ))}
      </ol>
    </div>
  );
}
