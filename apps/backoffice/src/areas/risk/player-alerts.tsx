import { ALERT_TITLES } from '@pavilion/contract/risk';
import { Siren } from 'lucide-react';
import type { ReactElement } from 'react';
import { Described, PagedTable, PageLink, type PlayerPanelProps, useList, When } from '../../kit';
import { AlertStatus } from './alert-status';

export function PlayerAlerts({ player }: PlayerPanelProps): ReactElement {
  return (
    <PagedTable
      paged={useList('/admin/alerts', { query: { playerId: player.id, status: 'all' } }, { dated: 'Raised' })}
      caption="Alerts about this player"
      rowKey={({ id }) => id}
      empty={{ icon: <Siren />, title: 'No alerts about this player' }}
      columns={[
        {
          header: 'Alert',
          primary: true,
          cell: ({ id, kind, evidence }) => (
            <Described detail={evidence}>
              <PageLink to={`/alerts/${id}`}>{ALERT_TITLES[kind]}</PageLink>
            </Described>
          ),
        },
        { header: 'Raised', cell: ({ openedAt }) => <When at={openedAt} /> },
        {
          header: 'Status',
          cell: (alert) => (
            <AlertStatus alert={{ ...alert, players: alert.players.filter(({ id }) => id === player.id) }} />
          ),
        },
      ]}
    />
  );
}
