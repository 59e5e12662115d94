import { type Ball, isBoundary, isWicket } from '@pavilion/scorecard';
import type { ReactNode } from 'react';
import { markOf } from '../../sports/cricket/this-over';
import styles from '../play.module.css';
import { EXTRAS } from './ball-words';

const SUMMARISED = {
  noBalls: 'no_ball',
  wides: 'wide',
  byes: 'bye',
  legByes: 'leg_bye',
  penalty: 'penalty',
} as const;

/** The scorer's mark for one ball. */
export function BallMark({ ball }: { ball: Ball }): ReactNode {
  const extra = EXTRAS.find((kind) => ball.extras?.[kind]);
  const wickets = ball.dismissals?.filter(isWicket).length ?? 0;
  const kind =
    wickets > 0 ? 'wicket' : isBoundary(ball, 6) ? 'six' : isBoundary(ball, 4) ? 'four' : undefined;
  return (
    <span className={styles.mark} data-kind={kind}>
      {markOf({ runs: ball.runs, wickets, extra: extra && SUMMARISED[extra] })}
    </span>
  );
}
