import { useSettled } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useSelector } from 'react-redux';
import type { ConsoleState } from '../kit/store';
import styles from './layout.module.css';

/** Takes the second half of a double tap, which would land on whatever a quick reply has put in the button's place. */
export function TapShield(): ReactNode {
  const posts = useSelector((state: ConsoleState) => state.posts);
  const { isSettled } = useSettled(String(posts));
  if (posts === 0 || isSettled) return null;
  return <div aria-hidden className={styles.shield} onMouseDown={(event) => event.preventDefault()} />;
}
