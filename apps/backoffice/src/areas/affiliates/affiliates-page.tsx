import { AFFILIATE_STATUSES } from '@pavilion/contract/referral';
import { EmptyState, Segmented } from '@pavilion/ui-kit';
import { Megaphone } from 'lucide-react';
import type { ReactElement } from 'react';
import { BrandTag, optionsOf, Page, Queue, useBrandFilter, useFilter, usePaged, When } from '../../kit';
import { AffiliateReview } from './affiliate-review';

export function AffiliatesPage(): ReactElement {
  const [status, setStatus] = useFilter('status', 'pending', AFFILIATE_STATUSES);
  const affiliates = usePaged('/admin/affiliates', { query: { brandId: useBrandFilter(), status } });
  return (
    <Page
      title="Affiliates"
      description="Applications, and each affiliate's terms and month so far."
      actions={
        <Segmented
          label="Status"
          value={status}
          onChange={setStatus}
          options={optionsOf(AFFILIATE_STATUSES)}
        />
      }
    >
      <Queue
        paged={affiliates}
        caption="Affiliates"
        empty={
          <EmptyState
            icon={<Megaphone />}
            title={`No ${status} affiliates`}
            description="Players apply on their brand's affiliate page."
          />
        }
        summary={({ username, brandId, createdAt }) => ({
          title: username,
          detail: (
            <>
              <BrandTag brandId={brandId} />
              <When at={createdAt} />
            </>
          ),
        })}
      >
        {(affiliate) => <AffiliateReview key={affiliate.id} affiliate={affiliate} />}
      </Queue>
    </Page>
  );
}
