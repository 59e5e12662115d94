import { Segmented } from '@pavilion/ui-kit';
import { HeartHandshake } from 'lucide-react';
import type { ReactElement } from 'react';
import { BrandTag, optionsOf, Page, Queue, useBrandFilter, useChoice, usePaged } from '../../kit';
import { PlayerReviewView, SIGNALS } from './player-review';

const STATUSES = ['open', 'closed'] as const;
const POLL_MS = 60_000;

export function ReviewsPage(): ReactElement {
  const filter = useChoice('status', 'open', optionsOf(STATUSES));
  const status = filter.value;
  const reviews = usePaged(
    '/admin/reviews',
    { query: { brandId: useBrandFilter(), status } },
    { pollMs: POLL_MS },
  );
  return (
    <Page
      title="Player reviews"
      description="Players whose deposits, losses or night-time play in the last 7 days are at least three times their usual week."
      actions={<Segmented label="Status" {...filter} />}
    >
      <Queue
        paged={reviews}
        caption="Player reviews"
        empty={{
          icon: <HeartHandshake />,
          title: `No ${status} reviews`,
          description: 'The list is brought up to date every hour.',
        }}
        summary={({ username, brandId, reasons }) => ({
          title: username,
          aside: <BrandTag brandId={brandId} />,
          detail: reasons.map(({ signal }) => SIGNALS[signal]).join(', '),
        })}
        itemPath="/admin/reviews/:id"
        ending={({ closed }) => closed && { status: 'closed', by: closed.by }}
      >
        {(review) => <PlayerReviewView review={review} />}
      </Queue>
    </Page>
  );
}
