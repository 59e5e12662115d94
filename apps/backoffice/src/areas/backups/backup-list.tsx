import { saveFile } from '@pavilion/api-client/core';
import type { Backup } from '@pavilion/contract/staff';
import type { Column } from '@pavilion/ui-kit';
import { DatabaseBackup, Download } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { object, string } from 'yup';
import {
  Described,
  FormPanel,
  LOCALE,
  Muted,
  PagedTable,
  PanelButton,
  Password,
  StatusBadge,
  useFilePost,
  useForm,
  useList,
  When,
} from '../../kit';

export const POLL_MS = { idle: 15_000, running: 1000 };

const sizes = new Intl.NumberFormat(LOCALE, { maximumSignificantDigits: 3 });
const sizeOf = (bytes: number): string =>
  bytes < 1e6 ? `${sizes.format(bytes / 1e3)} kB` : `${sizes.format(bytes / 1e6)} MB`;

function DownloadPanel({ backup, onClose }: { backup: Backup; onClose: () => void }): ReactElement {
  const download = useFilePost('/admin/backups/:id/download');
  const form = useForm({
    initialValues: { password: '' },
    schema: object({ password: string().required('Enter your password.') }),
    async onSubmit(body) {
      saveFile(await download({ params: { id: backup.id }, body }));
      onClose();
    },
  });
  return (
    <FormPanel
      title="Download this backup"
      description="It holds every player’s details and password hash, so keep it where only you can read it. The download goes in the staff log."
      form={form}
      submitLabel="Download"
      onClose={onClose}
    >
      <Password label="Your password" {...form.field('password')} />
    </FormPanel>
  );
}

function FileCell({ backup }: { backup: Backup }): ReactElement | null {
  if (backup.status !== 'done') return null;
  if (backup.origin === 'command') return <Muted>Kept by whoever made it</Muted>;
  if (!backup.isHere) return <Muted>Not in this server’s folder</Muted>;
  return (
    <PanelButton
      variant="secondary"
      size="sm"
      icon={<Download />}
      panel={(close) => <DownloadPanel backup={backup} onClose={close} />}
    >
      Download
    </PanelButton>
  );
}

const COLUMNS: Column<Backup>[] = [
  {
    header: 'Started',
    primary: true,
    cell: ({ startedAt, file, failure }) => (
      <Described detail={failure ?? file}>
        <When at={startedAt} />
      </Described>
    ),
  },
  { header: 'By', cell: ({ origin, startedBy }) => startedBy ?? `The ${origin}` },
  { header: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
  { header: 'Size', align: 'end', cell: ({ bytes }) => bytes !== null && sizeOf(bytes) },
  { header: 'File', hideHeader: true, align: 'end', cell: (backup) => <FileCell backup={backup} /> },
];

export function BackupList(): ReactElement {
  const [isRunning, setRunning] = useState(false);
  const pollMs = isRunning ? POLL_MS.running : POLL_MS.idle;
  const backups = useList('/admin/backups', undefined, { pollMs, dated: 'Started' });
  if (backups.data && backups.data.some(({ status }) => status === 'running') !== isRunning)
    setRunning(!isRunning);
  return (
    <PagedTable
      paged={backups}
      caption="Backups"
      rowKey={({ id }) => id}
      columns={COLUMNS}
      empty={{ icon: <DatabaseBackup />, title: 'No backup has been made yet' }}
    />
  );
}
