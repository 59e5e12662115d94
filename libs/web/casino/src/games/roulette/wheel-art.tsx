import { pocketColour, WHEEL_ORDER } from '@pavilion/fairness';
import { memo, type ReactElement, useId } from 'react';
import styles from './wheel.module.css';

export const POCKET_DEGREES = 360 / WHEEL_ORDER.length;
const HALF_POCKET = (POCKET_DEGREES * Math.PI) / 360;

function wedge(inner: number, outer: number): string {
  const at = (radius: number, side: number): string =>
    `${(side * radius * Math.sin(HALF_POCKET)).toFixed(2)} ${(-radius * Math.cos(HALF_POCKET)).toFixed(2)}`;
  return `M${at(inner, -1)}L${at(outer, -1)}A${outer} ${outer} 0 0 1 ${at(outer, 1)}L${at(inner, 1)}Z`;
}

export const POCKET_SHAPE = wedge(47, 77);
const EIGHTHS = [0, 45, 90, 135, 180, 225, 270, 315];

/** The part that stands still: the rim, the ball's track and its deflectors. Both parts span −100 to 100. */
export const Bowl = memo(function Bowl(): ReactElement {
  const id = useId();
  return (
    <g>
      <radialGradient id={id}>
        <stop offset="0.76" className={styles.deepStop} />
        <stop offset="0.88" className={styles.lightStop} />
        <stop offset="0.925" className={styles.deepStop} />
        <stop offset="0.955" className={styles.lightStop} />
        <stop offset="1" className={styles.deepStop} />
      </radialGradient>
      <circle r="99" fill={`url(#${id})`} className={styles.brassLine} />
      <circle r="93" className={styles.hairline} />
      {EIGHTHS.map((degrees) => (
        <path
          key={degrees}
          d={degrees % 90 ? 'M0-85 1.4-82 0-79-1.4-82Z' : 'M-4-82 0-83.4 4-82 0-80.6Z'}
          transform={`rotate(${degrees + 22.5})`}
          className={styles.brass}
        />
      ))}
    </g>
  );
});

export const Rotor = memo(function Rotor(): ReactElement {
  const id = useId();
  return (
    <g>
      <radialGradient id={id}>
        <stop offset="0.1" className={styles.lightStop} />
        <stop offset="1" className={styles.deepStop} />
      </radialGradient>
      {WHEEL_ORDER.map((pocket, index) => (
        <g key={pocket} transform={`rotate(${index * POCKET_DEGREES})`}>
          <path d={POCKET_SHAPE} className={styles.pocket} data-colour={pocketColour(pocket)} />
          <text y="-66.5" className={styles.number}>
            {pocket}
          </text>
        </g>
      ))}
      <circle r="54" className={styles.well} />
      <circle r="77" className={styles.brassLine} fill="none" />
      <circle r="61" className={styles.hairline} />
      <circle r="47" fill={`url(#${id})`} className={styles.brassLine} />
      {EIGHTHS.map((degrees) => (
        <g key={degrees} transform={`rotate(${degrees})`}>
          {degrees % 90 ? (
            <path d="M0-14V-46" className={styles.hairline} />
          ) : (
            <path d="M-2.6-8-1-27A3.6 3.6 0 1 1 1-27L2.6-8Z" className={styles.brass} />
          )}
        </g>
      ))}
      <circle r="11" className={styles.brass} />
      <circle r="6" className={styles.jewel} />
    </g>
  );
});
