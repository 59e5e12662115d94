import type { RequestKind } from '@pavilion/contract/cashier';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { inWords } from '../../kit';
import styles from './payments.module.css';

interface PaymentLinkProps {
  kind: RequestKind;
  id: number;
  /** For a page that would lose its work if it were left. */
  inNewTab?: boolean;
}

export function PaymentLink({ kind, id, inNewTab }: PaymentLinkProps): ReactElement {
  return (
    <Link className={styles.link} to={`/${kind}s?id=${id}`} target={inNewTab ? '_blank' : undefined}>
      {inWords(kind)} #{id}
    </Link>
  );
}
