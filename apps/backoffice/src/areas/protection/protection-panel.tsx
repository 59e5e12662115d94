import type { ProtectionEvent } from '@pavilion/contract/protection';
import type { Column } from '@pavilion/ui-kit';
import { History } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { formatMoney, inWords, PagedTable, type PlayerPanelProps, Stack, useList, When } from '../../kit';
import { LimitsCard } from './limits-card';

const ACTIONS: Record<ProtectionEvent['action'], string> = {
  limit_set: 'Limit set',
  limit_lowered: 'Limit lowered',
  change_asked: 'Looser limit asked for',
  change_confirmed: 'Looser limit confirmed',
  change_dropped: 'Limit kept',
  limits_declined: 'Declined to set limits',
  reality_check_set: 'Reality check',
  time_out: 'Time-out',
  exclusion: 'Exclusion',
  exclusion_lifted: 'Inherited exclusion lifted',
  closed: 'Account closed',
};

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

export function ProtectionPanel({ player }: PlayerPanelProps): ReactElement {
  const history = useList('/admin/players/:id/protection/history', { params: { id: player.id } });
  const columns: Column<ProtectionEvent>[] = [
    { header: 'Change', cell: ({ action }) => ACTIONS[action] },
    { header: 'Detail', cell: (event) => detailOf(event, player.currency) },
    { header: 'By', cell: ({ by, reason }) => (by ? `${by}: ${reason}` : 'The player') },
    { header: 'When', cell: ({ at }) => <When at={at} /> },
  ];
  return (
    <Stack>
      <LimitsCard playerId={player.id} brandId={player.brandId} />
      <PagedTable
        title="History"
        caption="History of limits and breaks"
        paged={history}
        columns={columns}
        rowKey={({ id }) => id}
        empty={{ icon: <History />, title: 'No changes yet' }}
      />
    </Stack>
  );
}
