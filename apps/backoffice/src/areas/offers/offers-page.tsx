import type { StaffOffer } from '@pavilion/contract/bonus';
import { Button, type Column } from '@pavilion/ui-kit';
import { Gift, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import {
  brandColumn,
  buttonColumn,
  Described,
  formatNumber,
  inWords,
  Money,
  Page,
  PagedTable,
  StatusBadge,
  useBrandFilter,
  useCan,
  useList,
  useStaff,
} from '../../kit';
import { LoyaltyCard } from './loyalty-card';
import { OfferPanel } from './offer-panel';
import { summaryOf } from './wording';

const total = (
  key: 'totalLocked' | 'totalForfeited' | 'totalReleased',
  header: string,
): Column<StaffOffer> => ({
  header,
  align: 'end',
  cell: ({ totals, brandId }) => <Money value={totals[key]} brandId={brandId} />,
});

const COLUMNS: Column<StaffOffer>[] = [
  {
    header: 'Offer',
    primary: true,
    cell: ({ settings }) => (
      <Described detail={summaryOf(settings)}>
        <strong>{settings.name}</strong>
      </Described>
    ),
  },
  brandColumn,
  {
    header: 'Code',
    cell: ({ settings }) => <Described detail={inWords(settings.type)}>{settings.code}</Described>,
  },
  { header: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
  { header: 'Claims', align: 'end', cell: ({ totals }) => formatNumber(totals.claims) },
  { header: 'Completed', align: 'end', cell: ({ totals }) => formatNumber(totals.completed) },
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
  const edit = buttonColumn<StaffOffer>(
    'Edit',
    ({ settings, brandId }) => `${settings.code} of ${brandId}`,
    (offer) => setOpen({ offer }),
  );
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
        paged={useList('/admin/offers', { query: { brandId } }, { dated: 'Created' })}
        caption="Offers"
        columns={canEdit ? [...COLUMNS, edit] : COLUMNS}
        rowKey={({ id }) => id}
        empty={{ icon: <Gift />, title: 'No offers', description: 'A real-money brand starts with none.' }}
      />
      <LoyaltyCard />
      {open && <OfferPanel offer={open.offer} brands={brands} onClose={() => setOpen(undefined)} />}
    </Page>
  );
}
