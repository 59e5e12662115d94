import { useFormat } from '@pavilion/app-kit';
import type { VirtualChannel } from '@pavilion/contract/sportsbook';
import { Card } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { KartNumber } from './kart-number';
import styles from './virtual.module.css';

const PODIUM = 3;

export function Results({ results }: Pick<VirtualChannel, 'results'>): ReactNode {
  const { t } = useTranslation('sportsbook');
  const format = useFormat();
  return (
    <Card flush title={t('schedule.results')}>
      <ul className={styles.results}>
        {results.map(({ eventKey, startsAt, entrants, result }) => (
          <li key={eventKey}>
            <time dateTime={startsAt}>{format.time(startsAt)}</time>
            {'score' in result ? (
              <div className={styles.score}>
                <span data-won={result.score[0] > result.score[1]}>{entrants[0]}</span>
                <b>{result.score.join(' – ')}</b>
                <span data-won={result.score[1] > result.score[0]}>{entrants[1]}</span>
              </div>
            ) : (
              <ol className={styles.podium}>
                {result.order.slice(0, PODIUM).map((kart, place) => (
                  <li key={kart} data-won={place === 0}>
                    <KartNumber kart={kart} /> {entrants[kart]}
                  </li>
                ))}
              </ol>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
