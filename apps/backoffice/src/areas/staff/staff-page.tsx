import type { StaffAccount } from '@pavilion/contract/staff';
import { Avatar, Badge, Button, type Column } from '@pavilion/ui-kit';
import { Plus, Users } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import {
  BrandTag,
  buttonColumn,
  inWords,
  Muted,
  Page,
  PagedTable,
  Row,
  StatusBadge,
  useList,
  When,
} from '../../kit';
import { AddStaffPanel, EditStaffPanel } from './staff-panels';

export function StaffPage(): ReactElement {
  const accounts = useList('/admin/staff', {}, { dated: 'Last sign-in' });
  const [open, setOpen] = useState<number | 'new'>();
  const close = (): void => setOpen(undefined);
  const edited = accounts.data?.find(({ id }) => id === open);

  const columns: Column<StaffAccount>[] = [
    {
      header: 'Name',
      primary: true,
      cell: ({ username, isDisabled }) => (
        <Row>
          <Avatar name={username} />
          {username}
          {isDisabled && <StatusBadge status="disabled" />}
        </Row>
      ),
    },
    { header: 'Roles', cell: ({ roles }) => roles.map(inWords).join(', ') },
    {
      header: 'Brands',
      cell: ({ brandIds }) => <Row>{brandIds?.map((id) => <BrandTag key={id} brandId={id} />) ?? 'All'}</Row>,
    },
    {
      header: 'Two-factor',
      cell: ({ hasTwoFactor }) => (
        <Badge tone={hasTwoFactor ? 'positive' : 'neutral'}>{hasTwoFactor ? 'On' : 'Off'}</Badge>
      ),
    },
    {
      header: 'Last sign-in',
      cell: ({ lastLoginAt }) => (lastLoginAt ? <When at={lastLoginAt} /> : <Muted>Never</Muted>),
    },
    buttonColumn(
      'Manage',
      ({ username }) => username,
      ({ id }) => setOpen(id),
    ),
  ];

  return (
    <Page
      title="Staff"
      description="Who may sign in here, with which roles, and for which brands."
      actions={
        <Button icon={<Plus />} onClick={() => setOpen('new')}>
          Add staff
        </Button>
      }
    >
      <PagedTable
        paged={accounts}
        caption="Staff accounts"
        columns={columns}
        rowKey={({ id }) => id}
        empty={{ icon: <Users />, title: 'No accounts' }}
      />
      {open === 'new' && <AddStaffPanel onClose={close} />}
      {edited && <EditStaffPanel account={edited} onClose={close} />}
    </Page>
  );
}
