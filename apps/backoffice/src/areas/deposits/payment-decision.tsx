import type { PaymentReview } from '@pavilion/contract/cashier';
import { Card, Notice } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { DecisionForm, Facts, formatMoney, inWords, Stack, usePost, useStaff, When } from '../../kit';
import { ApprovalLink } from '../approvals/approval-link';
import { doneOrAsked } from '../approvals/wording';
import { CreditArrival } from './credit-arrival';
import { PaymentLink } from './payment-link';

const COMMON_REASONS = {
  deposit: [
    'No payment with this reference has arrived',
    'The amount that arrived is different',
    'The screenshot is of another payment',
  ],
  withdrawal: ['The account is not in your name', 'The account details are wrong'],
};

export function PaymentDecision({ payment }: { payment: PaymentReview }): ReactElement {
  const { id, kind, status, decidedAt, earlierClaims, hold } = payment;
  const approval = payment.approval?.kind === 'payout' ? payment.approval : undefined;
  const hasAsked = useStaff().username === approval?.askedBy && approval.status === 'pending';
  const approve = usePost(`/admin/${kind}s/:id/approve`);
  const decline = usePost(`/admin/${kind}s/:id/decline`);

  if (decidedAt !== null) {
    return (
      <Card title="Outcome">
        <Stack>
          <Facts
            facts={{
              [inWords(status)]: <When at={decidedAt} />,
              By: payment.decidedBy,
              'Asked for by': approval?.status === 'approved' && approval.askedBy,
              Reason: !payment.failedAt && payment.reason,
              'Credited later as': payment.creditedAs && <PaymentLink kind={kind} id={payment.creditedAs} />,
            }}
          />
          <CreditArrival payment={payment} />
        </Stack>
      </Card>
    );
  }
  return (
    <DecisionForm
      approve={
        hasAsked
          ? undefined
          : {
              label: 'Approve',
              done: doneOrAsked(`${inWords(kind)} approved`),
              run: () => approve({ params: { id } }),
            }
      }
      decline={{
        question: `Decline ${payment.username}'s ${kind} of ${formatMoney(payment.amount, payment.currency)}?`,
        reason: { hint: 'The player reads it.', common: COMMON_REASONS[kind] },
        done: `${inWords(kind)} declined`,
        run: (reason) => decline({ params: { id }, body: { reason } }),
      }}
    >
      {hold && (
        <Notice tone="warning" title="On hold: it cannot be approved now">
          {hold}
        </Notice>
      )}
      {approval?.status === 'pending' && (
        <Notice
          title={
            hasAsked
              ? 'It waits for a second person'
              : `${approval.askedBy} approved it, and needs a second person`
          }
        >
          {approval.cause} <ApprovalLink id={approval.id} />
        </Notice>
      )}
      {approval?.status === 'declined' && (
        <Notice tone="warning" title={`${approval.decidedBy} declined its second approval`}>
          {approval.note}
        </Notice>
      )}
      {earlierClaims > 0 && (
        <Notice tone="warning">
          This reference was submitted {earlierClaims === 1 ? 'once' : `${earlierClaims} times`} before, and
          not credited.
        </Notice>
      )}
      <CreditArrival payment={payment} />
    </DecisionForm>
  );
}
