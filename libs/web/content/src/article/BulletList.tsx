import type { ReactNode } from 'react';
import styles from './Block.module.css';
import { RichText } from './RichText';

export function BulletList({ items }: { items: readonly string[] }): ReactNode {
  return (
    <ul className={styles.list}>
      {items.map((item) => (
        <li key={item}>
          <RichText>{item}</RichText>
        </li>
      ))}
    </ul>
  );
}
