import type { RequestKind } from '@pavilion/contract/cashier';
import type { ReactElement } from 'react';
import { inWords, PageLink } from '../../kit';

interface PaymentLinkProps {
  kind: RequestKind;
  id: number;
  /** For a page that would lose its work if it were left. */
  inNewTab?: boolean;
}

export function PaymentLink({ kind, id, inNewTab }: PaymentLinkProps): ReactElement {
  return (
    <PageLink to={`/${kind}s?id=${id}`} target={inNewTab ? '_blank' : undefined}>
      {inWords(kind)} #{id}
    </PageLink>
  );
}
