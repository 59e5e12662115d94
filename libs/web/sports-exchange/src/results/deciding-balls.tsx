import type { MarketOutcome } from '@pavilion/contract/betting';
import type { LogEntry } from '@pavilion/contract/matches';
import { type CountedBall, decidingBalls, oversOf, playedInnings } from '@pavilion/scorecard';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BallMark } from '../centre/cricket/ball-mark';
import { commentaryOn } from '../centre/cricket/ball-words';
import styles from './results.module.css';

function Overs({ team, balls }: { team: string; balls: CountedBall[] }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  return (
    <table className={styles.balls} aria-label={team}>
      <thead>
        <tr>
          <th scope="col">{t('results.over')}</th>
          <th scope="col">{team}</th>
          <th scope="col">{t('centre.card.total')}</th>
        </tr>
      </thead>
      <tbody>
        {oversOf(balls).map(({ over, balls: own, last }) => (
          <tr key={over}>
            <th scope="row">{over}</th>
            <td>
              <div>
                {own.map((ball, index) => (
                  <BallMark key={index} ball={ball} />
                ))}
              </div>
            </td>
            <td>{last.count}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The balls that counted towards a fancy market, with its running total. Nothing where the feed gave no balls. */
export function DecidingBalls({
  market,
  log,
}: {
  market: MarketOutcome;
  log: readonly LogEntry[];
}): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const played = playedInnings(log);
  const counted = decidingBalls(market, played);
  const [team, last] = [counted.at(-1)?.team, counted.at(-1)?.balls.at(-1)];
  const innings = played.find((each) => each.team === team);
  if (!last || !innings) return null;
  const { result } = market;
  const runs = result && 'runs' in result ? result.runs : null;
  return (
    <div className={styles.deciding}>
      <h3>{runs === null ? t('results.ballsSoFar') : t('results.balls')}</h3>
      <p>
        <b>{t('results.lastBall', { number: last.number })}</b>{' '}
        {commentaryOn(
          t,
          innings,
          innings.balls.findIndex(({ after }) => after === last.after),
        )}
      </p>
      {counted.map((each) => (
        <Overs key={each.team} {...each} />
      ))}
      {runs !== null && runs !== last.count && <p>{t('results.differs')}</p>}
    </div>
  );
}
