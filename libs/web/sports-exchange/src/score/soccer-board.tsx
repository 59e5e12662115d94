import type { SoccerScore } from '@pavilion/contract/matches';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { situationText } from './score-text';
import boardStyles from './scoreboard.module.css';
import { Figure, Side, Sides } from './sides';
import styles from './soccer.module.css';

const FULL_TIME = 90;

const at = (minute: number): CSSProperties => ({ '--at': `${(100 * minute) / FULL_TIME}%` }) as CSSProperties;

export function SoccerBoard({ score }: { score: SoccerScore }): ReactNode {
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
        <p>{situationText(t, score)}</p>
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
