import type { StaffAccount } from '@pavilion/contract/staff';
import { Avatar, Badge, Button, Card, type Column, DataTable } from '@pavilion/ui-kit';
import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import {
  BrandTag,
  buttonColumn,
  inWords,
  Loaded,
  Muted,
  Page,
  Row,
  StatusBadge,
  useGet,
  When,
} from '../../kit';
import { AddStaffPanel, EditStaffPanel } from './staff-panels';

export function StaffPage(): ReactElement {
  const accounts = useGet('/admin/staff');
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
      <Card flush>
        <Loaded query={accounts}>
          {(rows) => (
            <DataTable caption="Staff accounts" columns={columns} rows={rows} rowKey={({ id }) => id} />
          )}
        </Loaded>
      </Card>
      {open === 'new' && <AddStaffPanel onClose={close} />}
      {edited && <EditStaffPanel account={edited} onClose={close} />}
    </Page>
  );
}
