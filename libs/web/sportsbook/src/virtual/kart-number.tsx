import type { ReactNode } from 'react';
import { teamColour } from './art';
import styles from './virtual.module.css';

export function KartNumber({ kart }: { kart: number }): ReactNode {
  return (
    <span className={styles.kart} style={teamColour(kart)}>
      {kart + 1}
    </span>
  );
}
