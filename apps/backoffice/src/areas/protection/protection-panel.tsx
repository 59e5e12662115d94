import { PROTECTION_ACTIONS, type ProtectionEvent } from '@pavilion/contract/protection';
import type { Column } from '@pavilion/ui-kit';
import { History } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import {
  formatMoney,
  inWords,
  PagedTable,
  type PlayerPanelProps,
  Stack,
  useCan,
  useList,
  When,
} from '../../kit';
import { LimitsCard } from './limits-card';

function detailOf(
  { action, kind, period, amount, minutes, until }: ProtectionEvent,
  currency: string,
): ReactNode {
  if (kind)
    return `${inWords(kind)}, a ${period}: ${amount === null ? 'none' : formatMoney(amount, currency)}`;
  if (action === 'reality_check_set') return minutes ? `Every ${minutes} minutes` : 'Off';
  return (
    until && (
      <>
        Until <When at={until} />
      </>
    )
  );
}

function Changes({ player }: PlayerPanelProps): ReactElement {
  const history = useList('/admin/players/:id/protection/history', { params: { id: player.id } });
  const columns: Column<ProtectionEvent>[] = [
    { header: 'Change', cell: ({ action }) => PROTECTION_ACTIONS[action] },
    { header: 'Detail', cell: (event) => detailOf(event, player.currency) },
    { header: 'By', cell: ({ by, reason }) => (by ? `${by}: ${reason}` : 'The player') },
    { header: 'When', cell: ({ at }) => <When at={at} /> },
  ];
  return (
    <PagedTable
      title="History"
      caption="History of limits and breaks"
      paged={history}
      columns={columns}
      rowKey={({ id }) => id}
      empty={{ icon: <History />, title: 'No changes yet' }}
    />
  );
}

export function ProtectionPanel({ player }: PlayerPanelProps): ReactElement {
  const can = useCan();
  return (
    <Stack>
      <LimitsCard playerId={player.id} brandId={player.brandId} />
      {can('GET /admin/players/:id/protection/history') && <Changes player={player} />}
    </Stack>
  );
}
