import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import styles from './bank-import.module.css';

/** In a new tab, since leaving the page would lose the preview. */
export function DepositLink({ id }: { id: number }): ReactElement {
  return (
    <Link className={styles.link} to={`/deposits?id=${id}`} target="_blank">
      Deposit #{id}
    </Link>
  );
}
