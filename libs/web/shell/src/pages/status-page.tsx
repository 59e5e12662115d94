import type { ReactNode } from 'react';
import styles from './status-page.module.css';

export interface StatusPageProps {
  /** Shown as on a scoreboard, one tile each. */
  tiles: ReactNode[];
  title: string;
  text: string;
  action: ReactNode;
}

export function StatusPage({ tiles, title, text, action }: StatusPageProps): ReactNode {
  return (
    <div className={styles.page}>
      <div className={styles.board} aria-hidden>
        {tiles.map((tile, index) => (
          <span key={index}>{tile}</span>
        ))}
      </div>
      <h1>{title}</h1>
      <p>{text}</p>
      {action}
    </div>
  );
}
