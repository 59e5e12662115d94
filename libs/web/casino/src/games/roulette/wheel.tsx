import { pocketColour } from '@pavilion/fairness';
import { type ReactElement, useState } from 'react';
import { useReducedMotion } from '../../frame';
import { useFrames } from '../../tables/felt/motion';
import { degreesOf, wheelPose } from './wheel-motion';
import styles from './wheel.module.css';
import { Bowl, POCKET_SHAPE, Rotor } from './wheel-art';

export interface Spin {
  pocket: number;
  /** On the scale of `performance.now()`. */
  startedAt: number;
  durationMs: number;
}

interface Props {
  /** Where the ball last came to rest. */
  resting: number | null;
  spin: Spin | null;
}

const BOX = '-100 -100 200 200';

/** For the eye alone: the game announces the number. Its layers turn whole, so no frame repaints the art. */
export function Wheel({ resting, spin }: Props): ReactElement {
  const [now, setNow] = useState(0);
  const isStill = useReducedMotion();
  useFrames(spin !== null && !isStill, () => setNow(performance.now()));

  const from = resting ?? 0;
  const pose =
    spin && !isStill
      ? wheelPose(from, spin.pocket, (now - spin.startedAt) / spin.durationMs)
      : wheelPose(from, from, 1);
  const shown = spin ? null : resting;
  return (
    <div className={styles.wheel} aria-hidden>
      <svg viewBox={BOX}>
        <Bowl />
      </svg>
      <svg viewBox={BOX} className={styles.turning} style={{ rotate: `${pose.rotorDegrees}deg` }}>
        <Rotor />
        {shown !== null && (
          <path d={POCKET_SHAPE} transform={`rotate(${degreesOf(shown)})`} className={styles.winner} />
        )}
      </svg>
      <span className={styles.sheen} />
      {(spin ? !isStill : resting !== null) && (
        <span
          className={styles.ball}
          style={{
            transform: `rotate(${pose.rotorDegrees + pose.ballDegrees}deg) translateY(${pose.ballRadius * -12.5}%)`,
          }}
        />
      )}
      {shown !== null && (
        <span className={styles.result} data-colour={pocketColour(shown)}>
          {shown}
        </span>
      )}
    </div>
  );
}
