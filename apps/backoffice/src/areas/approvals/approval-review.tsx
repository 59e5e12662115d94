import type { ApprovalReview } from '@pavilion/contract/staff';
import { Card, Notice } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import {
  BrandTag,
  DecisionForm,
  Facts,
  formatDateTime,
  inWords,
  Loaded,
  Money,
  PlayerLink,
  Review,
  Stack,
  StatusBadge,
  useGet,
  usePost,
  useStaff,
  When,
} from '../../kit';
import { PaymentLink } from '../deposits/payment-link';
import { WithdrawalEvidence } from '../payouts/withdrawal-evidence';
import { titleOf } from './wording';

type Props = { approval: ApprovalReview };

/** The second person sees all that the first did. */
function Withdrawal({ id }: { id: number }): ReactElement {
  const query = useGet('/admin/withdrawals/:id', { params: { id } });
  return (
    <Loaded query={query}>
      {(payment) => (
        <Stack>
          {payment.hold && (
            <Notice tone="warning" title="On hold">
              {payment.hold}
            </Notice>
          )}
          <WithdrawalEvidence payment={payment} />
        </Stack>
      )}
    </Loaded>
  );
}

function OwnRequest({ approval: { colleagues, alone } }: Props): ReactElement {
  if (!alone) return <Notice title="You asked for this">It waits for {colleagues.join(' or ')}.</Notice>;
  return (
    <Notice title="Nobody else can approve for this brand">
      {alone.isDue
        ? 'You have waited, so you may confirm it yourself. It is recorded as confirmed alone.'
        : `Add a colleague with the finance role under Staff, or confirm it yourself after ${formatDateTime(alone.from)}.`}
    </Notice>
  );
}

function Decision({ approval }: Props): ReactElement {
  const { id, askedBy, alone } = approval;
  const isMine = askedBy === useStaff().username;
  const approve = usePost('/admin/approvals/:id/approve');
  const decline = usePost('/admin/approvals/:id/decline');
  const approving = {
    label: isMine ? 'Confirm alone' : 'Approve',
    done: 'Approved and carried out',
    run: () => approve({ params: { id } }),
  };
  return (
    <DecisionForm
      approve={isMine && !alone?.isDue ? undefined : approving}
      decline={{
        label: isMine ? 'Take back' : 'Decline',
        question: isMine ? 'Take your request back?' : `Decline what ${askedBy} asked for?`,
        description:
          approval.kind === 'payout' &&
          'The withdrawal stays pending. To return its money, decline it under Withdrawals.',
        reason: { hint: 'Only staff read it.' },
        done: isMine ? 'Request taken back' : 'Request declined',
        run: (reason) => decline({ params: { id }, body: { reason } }),
      }}
    >
      {isMine && <OwnRequest approval={approval} />}
    </DecisionForm>
  );
}

export function ApprovalReviewPanel({ approval }: Props): ReactElement {
  const { id, kind, status, brandId, player, withdrawalId, amount, askedBy, decidedBy, decidedAt } = approval;
  const isAlone = status === 'approved' && decidedBy === askedBy;
  return (
    <Review
      document={withdrawalId !== null && <Withdrawal id={withdrawalId} />}
      decision={status === 'pending' && <Decision approval={approval} />}
    >
      <Card title={`${titleOf(approval)}: approval #${id}`} action={<StatusBadge status={status} />}>
        <Facts
          facts={{
            [kind === 'threshold' ? 'New threshold' : 'Amount']: (
              <strong>
                <Money value={amount} brandId={brandId} signed={kind === 'adjustment'} />
              </strong>
            ),
            Player: player && <PlayerLink id={player.id}>{player.username}</PlayerLink>,
            Request: withdrawalId !== null && <PaymentLink kind="withdrawal" id={withdrawalId} />,
            Brand: <BrandTag brandId={brandId} />,
            'The player reads': approval.reason,
            'Why it needs two': approval.cause,
            'Asked by': askedBy,
            Asked: <When at={approval.askedAt} />,
            [`${inWords(status)} by`]: decidedBy && `${decidedBy}${isAlone ? ', alone' : ''}`,
            [inWords(status)]: decidedAt && <When at={decidedAt} />,
            Note: approval.note,
          }}
        />
      </Card>
    </Review>
  );
}
