import { CopyButton } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import styles from './payments.module.css';

export function Copyable({ name, text }: { name: string; text: string }): ReactElement {
  return (
    <span className={styles.copyable}>
      {text}
      <CopyButton size="sm" text={text} label={`Copy ${name}`} copiedLabel="Copied" />
    </span>
  );
}
