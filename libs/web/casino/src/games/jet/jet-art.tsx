import type { ReactElement } from 'react';
import styles from './sky.module.css';

/** It points right, with its nozzle at the origin, and is 100 units long. */
export function JetArt({ hasFlame = true }: { hasFlame?: boolean }): ReactElement {
  return (
    <g>
      {hasFlame && (
        <g className={styles.flame}>
          <path d="M2-5Q-16-8-42 0-16 8 2 5Z" className={styles.outerFlame} />
          <path d="M2-3Q-8-4-22 0-8 4 2 3Z" className={styles.hull} />
        </g>
      )}
      <path d="M30-6 24-19H30L52-7Z" className={styles.farWing} />
      <path d="M7-5-1-27H8L29-7Z" className={styles.wing} />
      <path d="M0-4.5 8-6.5Q48-11 70-8T100 1Q84 7 60 7.5L8 6.5 0 4.5Z" className={styles.hull} />
      <path d="M0 2 100 1Q84 7 60 7.5L8 6.5 0 4.5Z" className={styles.belly} />
      <path d="M56-9Q66-17 82-5.5 68-4 56-9Z" className={styles.canopy} />
      <path d="M0-4.5 6-6V6L0 4.5Z" className={styles.canopy} />
      <path d="M26 1H62L24 27H13Z" className={styles.wing} />
      <path d="M20.5 12H46L41.5 15H19Z" className={styles.hull} />
    </g>
  );
}
