import { type ReactNode, useId } from 'react';
import { GROUND, onGround, type Point } from './ball-path';
import styles from './ground.module.css';

const { x: cx, y: cy, rx, ry } = GROUND;

/** By bearing and reach: the keeper, the ring, and the deep. */
const FIELD = [
  [0, 0.3],
  [-16, 0.36],
  [-75, 0.48],
  [-135, 0.48],
  [140, 0.5],
  [70, 0.5],
  [-38, 0.88],
  [38, 0.87],
  [108, 0.86],
  [-162, 0.88],
] as const;

const FLOODLIGHTS = [
  { x: 34, y: 22 },
  { x: 366, y: 22 },
];

export function Player({ at, className }: { at: Point; className?: string }): ReactNode {
  return (
    <g transform={`translate(${at.x} ${at.y})`}>
      <g className={className}>
        <ellipse className={styles.shadow} rx="3.6" ry="1.3" />
        <path d="M-1.7 0-2.1-6a2.1 1.7 0 0 1 4.2 0L1.7 0z" />
        <circle cy="-9.5" r="1.6" />
      </g>
    </g>
  );
}

/** A floodlit ground with its stands, its pitch and a field set. */
export function Ground(): ReactNode {
  const id = useId();
  return (
    <>
      <defs>
        <radialGradient id={`${id}light`}>
          <stop className={styles.light} />
          <stop offset="1" className={styles.light} stopOpacity="0" />
        </radialGradient>
        <clipPath id={`${id}grass`}>
          <ellipse cx={cx} cy={cy} rx={rx + 5} ry={ry + 3} />
        </clipPath>
      </defs>
      <ellipse className={styles.stands} cx={cx} cy={cy - 5} rx={rx + 25} ry={ry + 22} />
      {[9, 13, 17, 21].map((tier) => (
        <ellipse
          key={tier}
          className={styles.crowd}
          cx={cx}
          cy={cy - tier / 5}
          rx={rx + tier}
          ry={ry + tier * 0.85}
        />
      ))}
      <g clipPath={`url(#${id}grass)`}>
        <rect className={styles.grass} width="400" height="220" />
        {[-5, -3, -1, 1, 3, 5].map((stripe) => (
          <path
            key={stripe}
            className={styles.stripe}
            d={`M${cx + stripe * 26} 30h26L${cx + (stripe + 1) * 38} 205h-38z`}
          />
        ))}
        <ellipse cx={cx} cy={cy} rx={rx} ry={ry} fill={`url(#${id}light)`} opacity="0.2" />
      </g>
      <ellipse className={styles.rope} cx={cx} cy={cy} rx={rx} ry={ry} />
      <ellipse className={styles.ring} cx={cx} cy={cy} rx={rx * 0.54} ry={ry * 0.54} />
      <path className={styles.pitch} d="M165 112h70l2 12h-74z" />
      <path
        className={styles.lines}
        d="M174 112l-1 12M226 112l1 12M167 119.5v-7M168.5 118.5v-7M170 117.5v-7"
      />
      {FIELD.map(([bearing, reach]) => (
        <Player key={bearing} at={onGround(bearing, reach)} className={styles.fielder} />
      ))}
      {FLOODLIGHTS.map(({ x, y }) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <path className={styles.mast} d="M0 4v40" />
          <circle r="22" fill={`url(#${id}light)`} opacity="0.4" />
          <path className={styles.lamps} d="M-6-2H6M-6 2H6" />
        </g>
      ))}
    </>
  );
}
