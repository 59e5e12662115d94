import type { StaffLogEntry, StaffLogFilter } from '@pavilion/contract/staff';
import { Badge, type Column, IconButton } from '@pavilion/ui-kit';
import { ChevronRight, ScrollText } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { BrandTag, Facts, inWords, PagedTable, Panel, PlayerLink, Stack, useList, When } from '../../kit';
import styles from './log.module.css';

function Outcome({ outcome }: StaffLogEntry): ReactElement {
  if (outcome === null) return <Badge tone="warning">Not finished</Badge>;
  return <Badge tone={outcome === 'done' ? 'positive' : 'negative'}>{inWords(outcome)}</Badge>;
}

function EntryPanel({ entry, onClose }: { entry: StaffLogEntry; onClose: () => void }): ReactElement {
  const { id, at, username, address, action, target, brandId, playerId, reason, details } = entry;
  return (
    <Panel title={`Entry ${id}`} description={action} onClose={onClose}>
      <Stack>
        <Facts
          facts={{
            Staff: username,
            When: <When at={at} />,
            Outcome: <Outcome {...entry} />,
            'IP address': address,
            Brand: brandId && <BrandTag brandId={brandId} />,
            Player: playerId && <PlayerLink id={playerId} />,
            Reason: reason,
          }}
        />
        <pre className={styles.request}>{[target, details].filter(Boolean).join('\n\n')}</pre>
      </Stack>
    </Panel>
  );
}

export function LogTable({ filter }: { filter: StaffLogFilter }): ReactElement {
  const entries = useList('/admin/log', { query: filter });
  const [open, setOpen] = useState<StaffLogEntry>();
  const columns: Column<StaffLogEntry>[] = [
    { header: 'When', cell: ({ at }) => <When at={at} /> },
    { header: 'Staff', cell: ({ username }) => username },
    {
      header: 'Action',
      primary: true,
      cell: ({ action, target, reason }) => (
        <>
          {action}
          <span className={styles.aside}>{reason ? `“${reason}”` : target}</span>
        </>
      ),
    },
    { header: 'Brand', cell: ({ brandId }) => brandId && <BrandTag brandId={brandId} /> },
    {
      header: 'Player',
      cell: ({ playerId }) => playerId && <PlayerLink id={playerId}>#{playerId}</PlayerLink>,
    },
    { header: 'Outcome', cell: (entry) => <Outcome {...entry} /> },
    {
      header: 'Details',
      hideHeader: true,
      align: 'end',
      cell: (entry) => (
        <IconButton
          variant="ghost"
          size="sm"
          label={`Details of entry ${entry.id}`}
          icon={<ChevronRight />}
          onClick={() => setOpen(entry)}
        />
      ),
    },
  ];
  return (
    <>
      <PagedTable
        paged={entries}
        caption="Staff log"
        columns={columns}
        rowKey={({ id }) => id}
        empty={{ icon: <ScrollText />, title: 'No entries', description: 'Try other words, days or brands.' }}
      />
      {open && <EntryPanel entry={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
