import type { CricketScore } from '@pavilion/contract/matches';
import type { TFunction } from 'i18next';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ThisOver } from '../sports/cricket/this-over';
import { BOWLER, type DrawnBall, drawOver, STRIKER } from './ball-path';
import styles from './ball-tracker.module.css';
import { Ground, Player } from './ground';

const DELIVERY = `M${BOWLER.x} ${BOWLER.y - 11}Q200 108 213 ${STRIKER.y + 1}Q220 112 ${STRIKER.x} ${STRIKER.y}`;

const along = (path: string): CSSProperties => ({ offsetPath: `path('${path}')` });

function outcomeText(t: TFunction, { outcome, runs }: DrawnBall): string {
  if (outcome === 'runs') return t('score.runs', { count: runs });
  const isExtra = !['dot', 'four', 'six', 'wicket'].includes(outcome);
  return `${t(`tv.outcome.${outcome}`)}${isExtra ? ` +${runs}` : ''}`;
}

function headline(t: TFunction, score: CricketScore, last: DrawnBall | undefined): string {
  if (score.state === 'innings_break') return t('score.inningsBreak');
  if (score.isBallRunning) return t('tv.ballRunning');
  return last ? outcomeText(t, last) : t('tv.waiting');
}

/** The delivery, then the shot, then where it ended. Mounting plays it. */
function Flight({ ball: { shot, end, outcome } }: { ball: DrawnBall }): ReactNode {
  return (
    <g className={styles.flight} data-outcome={outcome}>
      <circle className={styles.delivered} r="2" style={along(DELIVERY)} />
      <path className={styles.trail} d={shot} pathLength="1" />
      <circle className={styles.burst} cx={end.x} cy={end.y} r="16" />
      <circle className={styles.struck} r="2.6" style={along(shot)} />
    </g>
  );
}

/** Draws each ball from the score, for a match that has no video. */
export function BallTracker({ gameId, score }: { gameId: number; score: CricketScore }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const { isBallRunning, bowler, batters } = score;
  const balls = drawOver(gameId, score);
  const last = isBallRunning ? undefined : balls.at(-1);
  const overs = score.innings.at(-1)?.overs ?? '';
  // Between overs the score does not yet know who will bowl.
  const batter = overs.endsWith('.0') ? undefined : batters.find(({ onStrike }) => onStrike)?.name;

  return (
    <div className={styles.tracker}>
      <div className={styles.stage} data-running={isBallRunning}>
        <svg viewBox="0 0 400 220" aria-hidden>
          <Ground />
          {balls.map(
            (ball) =>
              ball !== last && (
                <g key={ball.id} className={styles.earlier} data-outcome={ball.outcome}>
                  <path d={ball.shot} />
                  <circle cx={ball.end.x} cy={ball.end.y} r="1.6" />
                </g>
              ),
          )}
          <Player at={{ x: BOWLER.x + 3, y: BOWLER.y + 8 }} className={styles.batter} />
          <Player at={BOWLER} className={styles.bowler} />
          <Player at={{ x: STRIKER.x - 2, y: STRIKER.y + 2 }} className={styles.batter} />
          <path
            className={styles.stumps}
            data-broken={last?.outcome === 'wicket'}
            d="M230 117.5v-7M231.5 118.5v-7M233 119.5v-7"
          />
          {last && <Flight key={last.id} ball={last} />}
        </svg>
        <div className={styles.caption}>
          <small>{t('score.overs', { overs })}</small>
          <p key={last?.id} className={styles.headline} data-outcome={last?.outcome}>
            {headline(t, score, last)}
          </p>
          <small>{isBallRunning && bowler && batter && t('tv.facing', { bowler, batter })}</small>
          {score.state === 'playing' && <ThisOver score={score} />}
        </div>
      </div>
    </div>
  );
}
