import type { ReactNode } from 'react';
import styles from './block.module.css';
import { RichText } from './rich-text';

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
