import { clsx } from 'clsx';
import { type ReactElement, type ReactNode, useId } from 'react';
import type { ArtProps } from '../games/game-module';
import felt from '../tables/felt/felt.module.css';
import styles from './table-tile.module.css';

const RAYS = Array.from({ length: 12 }, (_, index) => index * 30);

export function TableTile({
  tint,
  isVip,
  children,
}: ArtProps & { tint: string | undefined; children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <svg
      viewBox="0 0 120 160"
      preserveAspectRatio="xMidYMid slice"
      className={clsx(felt.colours, isVip ? styles.vip : tint)}
      aria-hidden
    >
      <radialGradient id={id} cy="0.35" r="0.75">
        <stop className={styles.bright} />
        <stop offset="1" className={styles.dim} />
      </radialGradient>
      <rect width="120" height="160" fill={`url(#${id})`} />
      {isVip &&
        RAYS.map((degrees) => (
          <path
            key={degrees}
            d="M0 0-14-140H14Z"
            transform={`translate(60 62) rotate(${degrees})`}
            className={styles.ray}
          />
        ))}
      {children}
      {isVip && <rect x="4" y="4" width="112" height="152" rx="7" className={styles.frame} />}
    </svg>
  );
}
