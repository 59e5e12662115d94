import type { ReactNode } from 'react';
import styles from './centre.module.css';

/** Names the parts of a chart. Those left out are not drawn. */
export function Legend(parts: Partial<Record<'line' | 'compared' | 'bar' | 'mark', string>>): ReactNode {
  return (
    <p className={styles.legend} aria-hidden>
      {Object.entries(parts).map(
        ([part, name]) =>
          name && (
            <span key={part} data-part={part}>
              {name}
            </span>
          ),
      )}
    </p>
  );
}
