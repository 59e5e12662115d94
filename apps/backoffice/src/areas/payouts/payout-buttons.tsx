import type { Payout, QueuedPayment } from '@pavilion/contract/cashier';
import { CommitButton } from '@pavilion/ui-kit';
import { Hand } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActionButton, confirmDone, formatMoney, showFailure, useForm, usePost } from '../../kit';
import { doneOrAsked } from '../approvals/wording';

const COMMON_REASONS = [
  'The account details are wrong',
  'The account is closed',
  'The account is not in your name',
];

export function ClaimButton({ id }: { id: number }): ReactElement {
  const claim = usePost('/admin/withdrawals/:id/claim');
  // A refusal is a toast, since this button is gone once a colleague's claim shows.
  const form = useForm({
    initialValues: {},
    onSubmit: () => claim({ params: { id } }).then(() => confirmDone('It is yours to pay'), showFailure),
  });
  return (
    <CommitButton icon={<Hand />} busy={form.isSubmitting} onClick={form.submitForm}>
      Claim to pay
    </CommitButton>
  );
}

export function ReleaseButton({ id }: { id: number }): ReactElement {
  const release = usePost('/admin/withdrawals/:id/release');
  return (
    <ActionButton
      label="Release"
      question="Have you sent nothing for this withdrawal?"
      description="It goes back on the list, and a colleague will pay it. If you are not sure, keep it and check the account."
      done="Claim released"
      run={() => release({ params: { id } })}
    />
  );
}

export function TakeOverButton({ id, from }: { id: number; from: string }): ReactElement {
  const takeOver = usePost('/admin/withdrawals/:id/take-over');
  return (
    <ActionButton
      // Another claimer is another question.
      key={from}
      needsReason
      label="Take over"
      question={`Take this over from ${from}?`}
      description={`${from} may have paid it without recording that. Ask them, or look in the paying account. If it was paid, take it over and only record that payment.`}
      reason={{ label: 'What you checked', hint: 'It goes in the staff log.' }}
      done="It is yours now"
      run={(reason) => takeOver({ params: { id }, body: { from, reason } })}
    />
  );
}

export function FailButton({ payment, payout }: { payment: QueuedPayment; payout: Payout }): ReactElement {
  const { id, username, amount, currency } = payment;
  const wasSent = payout.state === 'sent' || payout.state === 'earlier';
  const fail = usePost('/admin/withdrawals/:id/failed');
  return (
    <ActionButton
      // A question that was open must not return a payout that has since gone into a file.
      key={payout.state}
      needsReason
      label={wasSent ? 'Payment came back' : 'Payment failed'}
      question={`Return ${formatMoney(amount, currency)} to ${username}?`}
      description={`Do this only if the money ${wasSent ? 'is back in' : 'has not left, and will not leave,'} the paying account. It goes to the player's wallet, and this cannot be undone.`}
      reason={{ hint: 'The player reads it.', common: COMMON_REASONS }}
      done={doneOrAsked('Money returned to the player')}
      run={(reason) =>
        fail({ params: { id }, body: { reason, wasSent, fileId: payout.fileId ?? undefined } })
      }
    />
  );
}
