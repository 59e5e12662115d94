import { useHasRoute } from '@pavilion/app-kit';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { READ_APART } from '../flow/use-is-read-apart';
import styles from './panels.module.css';

/** Opens a page in a new tab, so that the form keeps all that was typed. Absent where the brand lacks the page. */
export function PageLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  if (!useHasRoute(to)) return null;
  return (
    <Link className={styles.link} to={to + READ_APART} target="_blank" rel="noopener">
      {children}
    </Link>
  );
}
