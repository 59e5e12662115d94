import type { StaffOffer } from '@pavilion/contract/bonus';
import { Button, type Column, EmptyState } from '@pavilion/ui-kit';
import { Gift, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import {
  BrandTag,
  formatNumber,
  inWords,
  Money,
  Muted,
  Page,
  PagedTable,
  StatusBadge,
  useBrandFilter,
  useCan,
  usePaged,
  useStaff,
} from '../../kit';
import { LoyaltyCard } from './loyalty-card';
import { OfferPanel } from './offer-panel';
import styles from './offers.module.css';
import { summaryOf } from './wording';

const total = (
  key: 'totalLocked' | 'totalForfeited' | 'totalReleased',
  header: string,
): Column<StaffOffer> => ({
  key,
  header,
  align: 'end',
  cell: ({ totals, brandId }) => <Money value={totals[key]} brandId={brandId} />,
});

const COLUMNS: Column<StaffOffer>[] = [
  {
    key: 'offer',
    header: 'Offer',
    primary: true,
    cell: ({ settings }) => (
      <span className={styles.lines}>
        <strong>{settings.name}</strong>
        <Muted>{summaryOf(settings)}</Muted>
      </span>
    ),
  },
  { key: 'brand', header: 'Brand', cell: ({ brandId }) => <BrandTag brandId={brandId} /> },
  {
    key: 'code',
    header: 'Code',
    cell: ({ settings }) => (
      <span className={styles.lines}>
        {settings.code}
        <Muted>{inWords(settings.type)}</Muted>
      </span>
    ),
  },
  { key: 'status', header: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
  { key: 'claims', header: 'Claims', align: 'end', cell: ({ totals }) => formatNumber(totals.claims) },
  {
    key: 'completed',
    header: 'Completed',
    align: 'end',
    cell: ({ totals }) => formatNumber(totals.completed),
  },
  total('totalLocked', 'Locked'),
  total('totalForfeited', 'Forfeited'),
  total('totalReleased', 'Cost'),
];

export function OffersPage(): ReactElement {
  const brandId = useBrandFilter();
  const brands = useStaff().brands.filter(
    ({ id, features }) => features.includes('bonus') && (brandId ?? id) === id,
  );
  const canEdit = useCan()('POST /admin/offers');
  const [open, setOpen] = useState<{ offer?: StaffOffer }>();
  const edit: Column<StaffOffer> = {
    key: 'edit',
    header: 'Edit',
    hideHeader: true,
    align: 'end',
    cell: (offer) => (
      <Button
        size="sm"
        variant="secondary"
        aria-label={`Edit ${offer.settings.code} of ${offer.brandId}`}
        onClick={() => setOpen({ offer })}
      >
        Edit
      </Button>
    ),
  };
  return (
    <Page
      title="Offers"
      description="An offer's cost is what it has released to players' cash. What is locked may still be."
      actions={
        canEdit &&
        brands.length > 0 && (
          <Button icon={<Plus />} onClick={() => setOpen({})}>
            New offer
          </Button>
        )
      }
    >
      <PagedTable
        paged={usePaged('/admin/offers', { query: { brandId } })}
        caption="Offers"
        columns={canEdit ? [...COLUMNS, edit] : COLUMNS}
        rowKey={({ id }) => id}
        empty={
          <EmptyState icon={<Gift />} title="No offers" description="A real-money brand starts with none." />
        }
      />
      <LoyaltyCard />
      {open && <OfferPanel offer={open.offer} brands={brands} onClose={() => setOpen(undefined)} />}
    </Page>
  );
}
