import {
  CLAIM_ABANDONED_MINUTES,
  isUnpaid,
  type PaymentReview,
  type Payout,
} from '@pavilion/contract/cashier';
import { Card, Notice } from '@pavilion/ui-kit';
import type { ReactElement, ReactNode } from 'react';
import { Facts, Row, Stack, usePost, useStaff, When } from '../../kit';
import { ApprovalLink } from '../approvals/approval-link';
import { Copyable } from '../deposits/copyable';
import { FileLink } from './file-link';
import { ClaimButton, FailButton, ReleaseButton, TakeOverButton } from './payout-buttons';
import { ReferenceForm } from './reference-form';

type Props = { payment: PaymentReview; payout: Payout };

/** Who has it, and why it may have been paid already. */
function Standing({ payout: { state, claim, fileId, earlierClaimers } }: Props): ReactNode {
  const { username } = useStaff();
  const others = earlierClaimers.filter((name) => name !== username);
  return (
    <>
      {state === 'claimed' && claim && claim.by !== username && (
        <Notice tone="warning" title={`${claim.by} is paying this`}>
          Since <When at={claim.at} />. Do not pay it too.{' '}
          {!claim.isAbandoned && `It can be taken over ${CLAIM_ABANDONED_MINUTES} minutes after that.`}
        </Notice>
      )}
      {state === 'filed' && fileId && (
        <Notice tone="warning" title="The bank pays this from a file">
          {claim?.by} put it in <FileLink id={fileId} />. Do not pay it by hand.
        </Notice>
      )}
      {state !== 'filed' && fileId && (
        <Notice tone="warning">
          It was in <FileLink id={fileId} />, which was cancelled. See that the bank did not pay it.
        </Notice>
      )}
      {others.length > 0 && (
        <Notice tone="warning">
          It was taken over from {others.join(' and ')}. See that they did not pay it.
        </Notice>
      )}
    </>
  );
}

function Unpaid({ payment, payout }: Props): ReactElement {
  const { id, hold } = payment;
  const { state, claim, fileId, earlierClaimers } = payout;
  const { username } = useStaff();
  const record = usePost('/admin/withdrawals/:id/paid');
  const isMine = state === 'claimed' && claim?.by === username;
  const isTheirs = state === 'claimed' && !isMine;
  const wasMine = !isMine && earlierClaimers.includes(username);
  return (
    <>
      {hold && (
        <Notice tone="warning" title="On hold: do not pay it now">
          {hold} {isMine && 'If you have sent it already, keep your claim, and record it afterwards.'}
        </Notice>
      )}
      <Standing payment={payment} payout={payout} />
      {state === 'waiting' && !hold && (
        <p>Claim it before you send anything, so that no colleague pays it too.</p>
      )}
      {(isMine || wasMine || state === 'filed') && !hold && (
        <ReferenceForm
          submitLabel="Record payment"
          hint={wasMine ? 'Your claim was taken over. If you had paid, record it at once.' : undefined}
          record={async (reference) => {
            await record({ params: { id }, body: { reference, fileId: fileId ?? undefined } });
            return 'Payment recorded';
          }}
        />
      )}
      {isTheirs ? (
        claim?.isAbandoned && (
          <Row>
            <TakeOverButton id={id} from={claim.by} />
          </Row>
        )
      ) : (
        <Row>
          {state === 'waiting' && !hold && <ClaimButton id={id} />}
          {isMine && <ReleaseButton id={id} />}
          <FailButton payment={payment} payout={payout} />
        </Row>
      )}
    </>
  );
}

function Ended({ payment, payout }: Props): ReactElement {
  const { state, paid, failed, fileId } = payout;
  const { approval, reason } = payment;
  const isReturnAsked = approval?.kind === 'bounce' && approval.status === 'pending';
  return (
    <>
      {state === 'earlier' && (
        <Notice>It was approved before payments were recorded here, and is taken as paid.</Notice>
      )}
      <Facts
        facts={{
          Sent: paid && <When at={paid.at} />,
          'Recorded by': paid?.by,
          Reference: paid && <Copyable name="the reference" text={paid.reference} />,
          'Was in': fileId && <FileLink id={fileId} />,
          'Money returned': failed && <When at={failed.at} />,
          'Returned by': failed?.by,
          Reason: reason,
        }}
      />
      {isReturnAsked && (
        <Notice tone="warning" title="Its return waits for a second person">
          {approval.askedBy} says that it came back: <ApprovalLink id={approval.id} />
        </Notice>
      )}
      {!failed && !isReturnAsked && (
        <Row>
          <FailButton payment={payment} payout={payout} />
        </Row>
      )}
    </>
  );
}

/** The payment of an approved withdrawal, with what can be done about it now. */
export function PayoutCard(props: Props): ReactElement {
  return (
    <Card title="Payment">
      <Stack>{isUnpaid(props.payout.state) ? <Unpaid {...props} /> : <Ended {...props} />}</Stack>
    </Card>
  );
}
