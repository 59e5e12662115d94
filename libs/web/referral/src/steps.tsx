import type { ReactNode } from 'react';
import styles from './hero.module.css';

export function Steps({ steps }: { steps: readonly { title: string; text: string }[] }): ReactNode {
  return (
    <ol className={styles.steps}>
      {steps.map(({ title, text }) => (
        <li key={title}>
          <strong>{title}</strong>
          <p>{text}</p>
        </li>
      ))}
    </ol>
  );
}
