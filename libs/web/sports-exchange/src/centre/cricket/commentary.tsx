import { cardOf, oversOf, type PlayedInnings, playedInnings, sumOf } from '@pavilion/scorecard';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LogProps } from '../log-props';
import styles from '../play.module.css';
import { BallMark } from './ball-mark';
import { commentaryOn } from './ball-words';
import { InningsFold } from './innings-fold';

function Overs({ innings }: { innings: PlayedInnings }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const penalty = (count = 0): ReactNode =>
    count > 0 && <p className={styles.aside}>{t('centre.ball.awarded', { count, team: innings.team })}</p>;
  return (
    <>
      {penalty(innings.end?.penaltyRuns)}
      {innings.balls.length === 0 && <p className={styles.aside}>{t('tv.waiting')}</p>}
      {oversOf(innings.balls)
        .reverse()
        .map(({ over, balls, last: { after } }) => (
          <div key={over} className={styles.over}>
            <h3>
              {t('centre.over', { over })}
              <span>{t('score.runs', { count: sumOf(balls, ({ runs }) => runs) })}</span>
              <b className={styles.total}>{`${after.runs}/${after.wickets}`}</b>
            </h3>
            <ol className={styles.lines} reversed>
              {balls
                .map((ball, index) => (
                  <li key={index} data-event={ball.dismissals && 'wicket'}>
                    <span className={styles.number}>{ball.number}</span>
                    <BallMark ball={ball} />
                    <p>{commentaryOn(t, innings, innings.balls.indexOf(ball))}</p>
                  </li>
                ))
                .reverse()}
            </ol>
          </div>
        ))}
      {penalty(innings.penaltyRuns)}
    </>
  );
}

/** Every over ball by ball, newest first. */
export function Commentary({ log }: LogProps): ReactNode {
  return playedInnings(log)
    .map((innings, index, all) => (
      <InningsFold key={index} card={cardOf(innings)} startsOpen={index === all.length - 1}>
        {() => <Overs innings={innings} />}
      </InningsFold>
    ))
    .reverse();
}
