import { AFFILIATE_STATUSES } from '@pavilion/contract/referral';
import { Segmented } from '@pavilion/ui-kit';
import { Megaphone } from 'lucide-react';
import type { ReactElement } from 'react';
import { optionsOf, Page, Queue, useBrandFilter, useChoice, useList, When } from '../../kit';
import { AffiliateReview } from './affiliate-review';

export function AffiliatesPage(): ReactElement {
  const filter = useChoice('status', 'pending', optionsOf(AFFILIATE_STATUSES));
  const status = filter.value;
  const affiliates = useList(
    '/admin/affiliates',
    { query: { brandId: useBrandFilter(), status } },
    { dated: 'Applied' },
  );
  return (
    <Page
      title="Affiliates"
      description="Applications, and each affiliate's terms and month so far."
      actions={<Segmented label="Status" {...filter} />}
    >
      <Queue
        paged={affiliates}
        caption="Affiliates"
        empty={{
          icon: <Megaphone />,
          title: `No ${status} affiliates`,
          description: "Players apply on their brand's affiliate page.",
        }}
        summary={({ username, brandId, createdAt }) => ({
          title: username,
          brandId,
          detail: <When at={createdAt} />,
        })}
        itemPath="/admin/affiliates/:id"
        ending={(item) => (item.status === 'pending' ? null : { status: item.status, by: item.decidedBy })}
      >
        {(affiliate) => <AffiliateReview affiliate={affiliate} />}
      </Queue>
    </Page>
  );
}
