import { BRAND_STATUSES, type BrandStatus } from '@pavilion/contract';
import type { BrandSettings } from '@pavilion/contract/site';
import { Card } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { ActionButton, type Choice, Row, StatusBadge, usePost } from '../../kit';

const CLOSED = 'Players see the maintenance page and cannot stake. Markets still settle.';

const STATUSES: Record<BrandStatus, Pick<Choice, 'label' | 'variant'> & { meaning: string }> = {
  live: { label: 'Reopen', variant: 'primary', meaning: 'The site is open to players.' },
  maintenance: { label: 'Close for maintenance', meaning: CLOSED },
  suspended: { label: 'Suspend', variant: 'danger', meaning: CLOSED },
};

export function StatusCard({ brand }: { brand: BrandSettings }): ReactElement {
  const change = usePost('/admin/brands/:brandId/settings');
  return (
    <Card
      title="Status"
      description={STATUSES[brand.status].meaning}
      action={<StatusBadge status={brand.status} />}
    >
      <Row>
        {BRAND_STATUSES.filter((status) => status !== brand.status).map((status) => (
          <ActionButton
            key={status}
            label={STATUSES[status].label}
            variant={STATUSES[status].variant}
            question={`${STATUSES[status].label}: ${brand.name}?`}
            description={STATUSES[status].meaning}
            done="Status changed"
            // Closing a site never waits, but reopening must not undo a suspension that came meanwhile.
            run={() =>
              change({
                params: { brandId: brand.id },
                body: { status, seen: status === 'live' ? { status: brand.status } : undefined },
              })
            }
          />
        ))}
      </Row>
    </Card>
  );
}
