import type { PayoutFileReview } from '@pavilion/contract/cashier';
import { Card, type Column, DataTable, Notice } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import {
  ActionButton,
  BrandTag,
  Columns,
  Described,
  DownloadButton,
  Facts,
  Money,
  PageLink,
  Row,
  Stack,
  StatusBadge,
  urlOf,
  usePost,
  useStaff,
  When,
} from '../../kit';
import { PaymentBadge } from './payment-badge';
import { ReferenceForm } from './reference-form';
import { FORMAT_NAMES, payoutCount } from './wording';

type Props = { file: PayoutFileReview };

const COLUMNS: Column<PayoutFileReview['payouts'][number]>[] = [
  {
    header: 'Payout',
    primary: true,
    cell: ({ id, username }) => (
      <Described detail={username}>
        <PageLink to={`/payouts?id=${id}`}>Withdrawal #{id}</PageLink>
      </Described>
    ),
  },
  { header: 'To', cell: ({ destination }) => destination },
  { header: 'State', cell: (payment) => <PaymentBadge payment={payment} /> },
  {
    header: 'Amount',
    align: 'end',
    cell: (row) => <Money value={row.gatewayAmount} currency={row.gatewayCurrency} />,
  },
];

function Steps({ file: { id, payouts, madeBy, isAbandoned } }: Props): ReactElement {
  const isMine = madeBy === useStaff().username;
  const record = usePost('/admin/payout-files/:id/paid');
  const cancel = usePost('/admin/payout-files/:id/cancel');
  const left = payouts.filter(({ payout }) => payout?.state === 'filed' && payout.fileId === id);
  const held = left.filter(({ hold }) => hold);
  const free = left.length - held.length;
  return (
    <Card title="Payment">
      <Stack>
        {!isMine && (
          <Notice tone="warning" title={`${madeBy} made this file`}>
            The bank may have it already. Ask before you give it to the bank.
          </Notice>
        )}
        {held.map(({ id: heldId, hold }) => (
          <Notice key={heldId} tone="warning" title={`Withdrawal #${heldId} is on hold`}>
            {hold} If the bank does not have this file yet, you can cancel it and make another.
          </Notice>
        ))}
        {held.length === 0 && (
          <Row>
            <DownloadButton url={urlOf('/admin/payout-files/:id/download', { params: { id } })}>
              {left.length < payouts.length ? `Download the ${left.length} left` : 'Download the file'}
            </DownloadButton>
          </Row>
        )}
        {free > 0 && (
          <ReferenceForm
            submitLabel={`Record ${payoutCount(free)} as paid`}
            hint="Each player reads it. First open any payout that the bank refused, and mark it as failed."
            record={async (reference) => {
              const { status } = await record({ params: { id }, body: { reference } });
              return status === 'done' ? 'Payments recorded' : 'Recorded, but for those on hold';
            }}
          />
        )}
        {(isMine || isAbandoned) && (
          <Row>
            <ActionButton
              needsReason
              label="Cancel the file"
              question="Is it certain that the bank will not pay this file?"
              description={`This puts ${payoutCount(left.length)} back on the list to pay. If the bank still has the file, they would be paid twice.`}
              reason={{ label: 'How you know', hint: 'It goes in the staff log.' }}
              done="File cancelled"
              run={(reason) => cancel({ params: { id }, body: { reason } })}
            />
          </Row>
        )}
      </Stack>
    </Card>
  );
}

export function FileReview({ file }: Props): ReactElement {
  const { id, status, cancelled } = file;
  return (
    <Stack>
      <Columns>
        <Card title={`Payout file #${id}`} action={<StatusBadge status={status} />}>
          <Facts
            facts={{
              Total: (
                <strong>
                  <Money value={file.total} currency={file.currency} />
                </strong>
              ),
              Payouts: file.count,
              Method: file.method,
              Format: FORMAT_NAMES[file.format],
              Brand: <BrandTag brandId={file.brandId} />,
              'Made by': file.madeBy,
              Made: <When at={file.madeAt} />,
              'Cancelled by': cancelled?.by,
              Cancelled: cancelled && <When at={cancelled.at} />,
            }}
          />
        </Card>
        {status === 'open' && <Steps file={file} />}
      </Columns>
      <Card flush>
        <DataTable
          caption={`Payouts of file #${id}`}
          rows={file.payouts}
          rowKey={(row) => row.id}
          columns={COLUMNS}
        />
      </Card>
    </Stack>
  );
}
