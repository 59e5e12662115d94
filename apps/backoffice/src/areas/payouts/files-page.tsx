import { buttonClass } from '@pavilion/ui-kit';
import { Files } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Money, Page, Queue, Row, StatusBadge, useBrandFilter, useList } from '../../kit';
import { FileReview } from './file-review';
import { MakeFileButton } from './make-file-panel';

const POLL_MS = 10_000;

export function FilesPage(): ReactElement {
  const query = { brandId: useBrandFilter() };
  const files = useList('/admin/payout-files', { query }, { pollMs: POLL_MS, dated: 'Made' });
  const actions = (
    <Row>
      <Link className={buttonClass({ variant: 'secondary' })} to="/payouts">
        All payouts
      </Link>
      <MakeFileButton />
    </Row>
  );
  return (
    <Page
      title="Payout files"
      description="Give a file to the bank once, and record it when the bank has paid."
      actions={actions}
    >
      <Queue
        paged={files}
        caption="Payout files"
        empty={{
          icon: <Files />,
          title: 'No payout files',
          description: 'A file pays many withdrawals at once.',
        }}
        summary={(file) => ({
          title: `File #${file.id}`,
          aside: <Money value={file.total} currency={file.currency} />,
          brandId: file.brandId,
          detail: (
            <>
              <span>{file.method}</span>
              <StatusBadge status={file.status} />
            </>
          ),
        })}
        itemPath="/admin/payout-files/:id"
        ending={({ cancelled }) => cancelled && { status: 'cancelled', by: cancelled.by }}
      >
        {(file) => <FileReview file={file} />}
      </Queue>
    </Page>
  );
}
