import type { ReactElement } from 'react';
import { useMultiple } from '../../frame';
import styles from './jet.module.css';

/** A crash point, in hundredths. It is tinted from 2×, and again from 10×. */
export function CrashMark({ result }: { result: number }): ReactElement {
  const { times } = useMultiple();
  return (
    <span className={styles.mark} data-height={Number(result >= 200) + Number(result >= 1000)}>
      {times(result)}
    </span>
  );
}
