import { KYC_STATUSES, type KycStatus } from '@pavilion/contract/kyc';
import { EmptyState, Segmented } from '@pavilion/ui-kit';
import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  BrandTag,
  optionsOf,
  Page,
  Queue,
  StatusBadge,
  useBrandFilter,
  useFilter,
  usePaged,
  When,
} from '../../kit';
import { KycReview } from './kyc-review';

const POLL_MS = 15_000;

export function KycPage(): ReactElement {
  const [status, setStatus] = useFilter<KycStatus>('status', 'pending', KYC_STATUSES);
  const requests = usePaged(
    '/admin/kyc',
    { query: { brandId: useBrandFilter(), status } },
    { pollMs: POLL_MS },
  );
  return (
    <Page
      title="KYC"
      description="Check that the documents are genuine, current and agree with what the player typed."
      actions={
        <Segmented label="Status" value={status} onChange={setStatus} options={optionsOf(KYC_STATUSES)} />
      }
    >
      <Queue
        paged={requests}
        caption="Identity checks"
        empty={
          <EmptyState
            icon={<ShieldCheck />}
            title={`No ${status} identity checks`}
            description="New ones appear here by themselves."
          />
        }
        summary={(request) => ({
          title: request.username,
          aside: <StatusBadge status={request.status} />,
          detail: (
            <>
              <BrandTag brandId={request.brandId} />
              <When at={request.createdAt} />
            </>
          ),
        })}
        renderMissing={(id) => <KycReview id={id} />}
      >
        {({ id }) => <KycReview id={id} />}
      </Queue>
    </Page>
  );
}
