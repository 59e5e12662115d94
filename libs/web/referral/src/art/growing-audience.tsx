import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './art.module.css';
import { Coin, Person } from './figures';

const BAR_HEIGHTS = [34, 56, 46, 80, 102, 128];
const AUDIENCE = [
  { x: 44, y: 60, scale: 0.8 },
  { x: 30, y: 150, scale: 1 },
  { x: 58, y: 240, scale: 0.85 },
];

export function GrowingAudience(): ReactNode {
  return (
    <svg className={clsx(styles.art, styles.large)} viewBox="0 0 430 300" aria-hidden>
      <circle cx="260" cy="150" r="146" className={styles.orbit} />
      <circle cx="260" cy="150" r="196" className={styles.orbit} />
      {AUDIENCE.map((person) => (
        <g key={person.y}>
          <path d={`M${person.x} ${person.y}C100 ${person.y} 84 150 134 150`} className={styles.link} />
          <Person {...person} />
        </g>
      ))}
      <g transform="rotate(-4 262 150)">
        <rect x="128" y="38" width="268" height="224" rx="18" className={styles.panel} />
        <rect x="150" y="60" width="84" height="10" rx="5" className={styles.light} />
        <rect x="150" y="78" width="52" height="7" rx="3.5" className={styles.light} opacity="0.4" />
        {BAR_HEIGHTS.map((height, index) => (
          <rect
            key={height}
            x={150 + index * 39}
            y={240 - height}
            width="28"
            height={height}
            rx="6"
            className={styles.glow}
            opacity={0.35 + index * 0.13}
          />
        ))}
        <path d="M164 186l39-24l39 10l39-34l39-22l39-28" className={styles.trend} />
        <circle cx="359" cy="88" r="7" className={styles.light} />
      </g>
      <Coin x={388} y={240} scale={2} />
      <Coin x={340} y={270} scale={1.1} />
      <Coin x={396} y={34} scale={0.9} />
    </svg>
  );
}
