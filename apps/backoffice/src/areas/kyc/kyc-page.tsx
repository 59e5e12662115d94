import { KYC_STATUSES } from '@pavilion/contract/kyc';
import { Segmented } from '@pavilion/ui-kit';
import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { optionsOf, Page, Queue, StatusBadge, useBrandFilter, useChoice, useList, When } from '../../kit';
import { KycReview } from './kyc-review';

const POLL_MS = 15_000;

export function KycPage(): ReactElement {
  const filter = useChoice('status', 'pending', optionsOf(KYC_STATUSES));
  const status = filter.value;
  const requests = useList(
    '/admin/kyc',
    { query: { brandId: useBrandFilter(), status } },
    { pollMs: POLL_MS, dated: 'Sent' },
  );
  return (
    <Page
      title="KYC"
      description="Check that the documents are genuine, current and agree with what the player typed."
      actions={<Segmented label="Status" {...filter} />}
    >
      <Queue
        paged={requests}
        caption="Identity checks"
        empty={{
          icon: <ShieldCheck />,
          title: `No ${status} identity checks`,
          description: 'New ones appear here by themselves.',
        }}
        summary={(request) => ({
          title: request.username,
          aside: <StatusBadge status={request.status} />,
          brandId: request.brandId,
          detail: <When at={request.createdAt} />,
        })}
        itemPath="/admin/kyc/:id"
        ending={(request) => {
          if (request.reason === 'revoked') return { status: 'revoked', by: request.decidedBy };
          if (request.status === 'pending') return null;
          // An approval that ran out still names who gave it.
          return { status: request.status, by: request.status === 'expired' ? null : request.decidedBy };
        }}
      >
        {(request) => <KycReview request={request} />}
      </Queue>
    </Page>
  );
}
