import { Crest } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import styles from './sides.module.css';

/** Two sides that face each other, with whatever stands between them. */
export function Sides({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.sides}>{children}</div>;
}

export function Side({ name, children }: { name: string; children?: ReactNode }): ReactNode {
  return (
    <div className={styles.side}>
      <Crest name={name} />
      <div>
        <b className={styles.name}>{name}</b>
        {children}
      </div>
    </div>
  );
}

/** A figure that rolls in whenever it changes. */
export function Figure({ children }: { children: string | number }): ReactNode {
  return (
    <b key={children} className={styles.figure}>
      {children}
    </b>
  );
}
