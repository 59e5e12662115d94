import type { ReactNode } from 'react';
import styles from './block.module.css';
import { RichText } from './rich-text';

/** With `from` it is numbered. */
export function BulletList({ items, from }: { items: readonly string[]; from?: number }): ReactNode {
  const entries = items.map((item, index) => (
    <li key={index}>
      <RichText>{item}</RichText>
    </li>
  ));
  if (from === undefined) return <ul className={styles.list}>{entries}</ul>;
  return (
    <ol className={styles.numbered} start={from}>
      {entries}
    </ol>
  );
}
