import type { SoccerScore } from '@pavilion/contract/matches';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import boardStyles from '../../score/scoreboard.module.css';
import { Figure, Side, Sides } from '../../score/sides';
import { BALL_ICON, type SportView } from '../sport';
import { SoccerDetails } from './soccer-details';
import { soccerSummary } from './soccer-summary';
import styles from './soccer.module.css';

const FULL_TIME = 90;

const at = (minute: number): CSSProperties => ({ '--at': `${(100 * minute) / FULL_TIME}%` }) as CSSProperties;

function Board({ score }: { score: SoccerScore }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const { teams, goals, clock, incidents, alert } = score;
  return (
    <>
      <Sides>
        <Side name={teams[0]} />
        <p className={styles.goals}>
          <Figure>{goals[0]}</Figure>
          <span>–</span>
          <Figure>{goals[1]}</Figure>
        </p>
        <Side name={teams[1]} />
      </Sides>
      <div className={boardStyles.situation} data-alert={alert !== null}>
        <p>{soccerSummary.situation(t, score)}</p>
      </div>
      {score.stats && (
        <div className={styles.timeline} style={at(clock?.minute ?? FULL_TIME)} aria-hidden>
          {incidents.map(({ kind, side, minute }, index) => (
            <i key={index} className={styles.mark} data-kind={kind} data-side={side} style={at(minute)} />
          ))}
        </div>
      )}
    </>
  );
}

export const soccerView: SportView<SoccerScore> = {
  icon: `${BALL_ICON}M12 8l4 3-1.5 4.5h-5L8 11zm0 0V3m4 8 4.5-1.5m-6 6 3 3.5m-8-3.5-3 3.5M8 11 3.5 9.5`,
  ground: 'pitch',
  Board,
  Details: SoccerDetails,
};
