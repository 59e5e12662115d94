import { BALLS_PER_OVER, type BallSummary, type CricketScore, isLegal } from '@pavilion/contract/matches';
import type { ReactNode } from 'react';
import { useLightTexts } from '../../light/use-light-texts';
import styles from './this-over.module.css';

/** The scorer's marks, which are the same in every language. */
const EXTRA_MARKS = { wide: 'wd', no_ball: 'nb', bye: 'b', leg_bye: 'lb', penalty: 'p' };

export const markOf = ({ runs, extra, wickets }: BallSummary): string =>
  wickets > 0 ? `${runs || ''}W` : `${runs}${extra ? EXTRA_MARKS[extra] : ''}`;

/** The balls of the current over, then a ring for each still to be bowled. */
export function ThisOver({ score }: { score: CricketScore }): ReactNode {
  const { thisOver: balls, ballsPerOver = BALLS_PER_OVER, isBallRunning } = score;
  const t = useLightTexts();
  const legal = balls.filter(isLegal).length;
  const marks = balls.map(markOf);
  return (
    <div className={styles.over} role="img" aria-label={`${t('score.thisOver')}: ${marks.join(', ')}`}>
      {[...marks, ...Array<string>(Math.max(0, ballsPerOver - legal)).fill('')].map((mark, index) => (
        <span key={index} data-mark={mark} data-running={isBallRunning && index === marks.length} />
      ))}
    </div>
  );
}
