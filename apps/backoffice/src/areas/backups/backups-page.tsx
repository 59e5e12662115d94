import type { BackupState } from '@pavilion/contract/staff';
import { Card, CommitButton, Notice } from '@pavilion/ui-kit';
import { DatabaseBackup } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import {
  Columns,
  Facts,
  formatDateTime,
  Loaded,
  Page,
  showFailure,
  Stack,
  useGet,
  usePost,
  When,
} from '../../kit';
import { BackupList, POLL_MS } from './backup-list';

const KEY_NOTES = {
  beside:
    'The server made its own key, and writes it beside each backup as FILE.key. A download leaves it out, so ask whoever runs the server to keep a copy apart.',
  setting:
    'The key is the server’s ENCRYPTION_KEY. It is in no backup, so whoever runs the server must keep a copy.',
};

function Summary({ state }: { state: BackupState }): ReactElement {
  const { lastGood, failed, isOverdue, dueAt, everyHours, keep, folder, key } = state;
  const schedule = `Every ${everyHours === 1 ? 'hour' : `${everyHours} hours`}`;
  return (
    <>
      {failed && (
        <Notice tone="negative" title={`The backup of ${formatDateTime(failed.startedAt)} failed`}>
          {failed.failure} No earlier backup was removed for it.
        </Notice>
      )}
      {isOverdue && dueAt && (
        <Notice tone="warning" title={`A backup has been due since ${formatDateTime(dueAt)}`}>
          Unless the server has only just started, ask whoever runs it to read its log.
        </Notice>
      )}
      <Columns>
        <Card title="When">
          <Facts
            facts={{
              'Last backup': lastGood ? <When at={lastGood.startedAt} /> : 'None yet',
              Schedule: everyHours === 0 ? 'Off' : schedule,
              'Next due': dueAt && <When at={dueAt} />,
              Kept: `The last ${keep} scheduled, and up to ${keep} made here`,
            }}
          />
        </Card>
        <Card
          title="Where"
          description="A backup on the server’s own disk is lost with that disk. Keep a copy elsewhere."
        >
          <Stack>
            <Facts facts={{ Folder: folder }} />
            <Notice title="Documents and payment details open only with the key">{KEY_NOTES[key]}</Notice>
          </Stack>
        </Card>
      </Columns>
    </>
  );
}

export function BackupsPage(): ReactElement {
  const [isRunning, setRunning] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const pollMs = isRunning ? POLL_MS.running : POLL_MS.idle;
  const state = useGet('/admin/backups/state', undefined, { pollMs });
  if (state.data && state.data.isRunning !== isRunning) setRunning(state.data.isRunning);
  const make = usePost('/admin/backups');

  async function backUp(): Promise<void> {
    setAsking(true);
    await make({}).catch(showFailure);
    setAsking(false);
  }

  return (
    <Page
      title="Backups"
      description="Each holds everything of every brand at one moment. Bets go on while one is made."
      actions={
        <CommitButton icon={<DatabaseBackup />} busy={isAsking || isRunning} onClick={() => void backUp()}>
          Back up now
        </CommitButton>
      }
    >
      <Loaded query={state}>{(data) => <Summary state={data} />}</Loaded>
      <BackupList />
    </Page>
  );
}
