import type { PaymentReview } from '@pavilion/contract/cashier';
import { Card, Notice } from '@pavilion/ui-kit';
import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { DecisionForm, Facts, inWords, Stack, usePost, When } from '../../kit';

const COMMON_REASONS = {
  deposit: [
    'No payment with this reference has arrived',
    'The amount that arrived is different',
    'The screenshot is of another payment',
  ],
  withdrawal: ['The account is not in your name', 'The account details are wrong'],
};

export function PaymentDecision({ payment }: { payment: PaymentReview }): ReactElement {
  const { id, kind, status, decidedAt, earlierClaims } = payment;
  const approve = usePost(`/admin/${kind}s/:id/approve`);
  const decline = usePost(`/admin/${kind}s/:id/decline`);
  const navigate = useNavigate();

  async function approveAndGoOn(): Promise<void> {
    await approve({ params: { id } });
    // It has still to be paid, so its account stays on the screen.
    if (kind === 'withdrawal' && payment.moneyMode === 'real') await navigate(`?status=approved&id=${id}`);
  }

  if (decidedAt !== null) {
    return (
      <Card title="Outcome">
        <Facts
          facts={{
            [inWords(status)]: <When at={decidedAt} />,
            By: payment.decidedBy,
            Reason: payment.reason,
          }}
        />
      </Card>
    );
  }
  return (
    <Card title="Decision">
      <Stack>
        {earlierClaims > 0 && (
          <Notice tone="warning">
            This reference was submitted {earlierClaims === 1 ? 'once' : `${earlierClaims} times`} before, and
            not credited.
          </Notice>
        )}
        <DecisionForm
          reasonHint="Needed to decline. The player reads it."
          commonReasons={COMMON_REASONS[kind]}
          choices={[
            { label: 'Approve', icon: <Check />, done: `${inWords(kind)} approved`, run: approveAndGoOn },
            {
              label: 'Decline',
              variant: 'danger',
              icon: <X />,
              needsReason: true,
              done: `${inWords(kind)} declined`,
              run: (reason) => decline({ params: { id }, body: { reason } }),
            },
          ]}
        />
      </Stack>
    </Card>
  );
}
