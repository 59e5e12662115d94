import { KYC_DECLINE_REASONS, type KycDeclineReason, type KycReview } from '@pavilion/contract/kyc';
import { Card } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import {
  ActionButton,
  DecisionForm,
  Facts,
  optionsOf,
  Row,
  Select,
  Stack,
  StatusBadge,
  usePost,
  When,
} from '../../kit';
import { CorrectButton } from './correct-button';
import { REASONS } from './reasons';

/** It comes first, and needs a note, so that nobody is declined for a cause that staff did not choose. */
const CAUSES: KycDeclineReason[] = ['other', ...KYC_DECLINE_REASONS.filter((reason) => reason !== 'other')];

export function KycDecision({ request: { id, username } }: { request: KycReview }): ReactElement {
  const [reason, setReason] = useState<KycDeclineReason>('other');
  const approve = usePost('/admin/kyc/:id/approve');
  const decline = usePost('/admin/kyc/:id/decline');
  const params = { id };
  return (
    <DecisionForm
      approve={{ label: 'Approve', done: 'Identity approved', run: () => approve({ params }) }}
      decline={{
        question: `Decline ${username}'s documents?`,
        children: (
          <Select
            label="Why?"
            hint="The player reads it in their language, and sends again only what was at fault."
            value={reason}
            onChange={setReason}
            options={optionsOf(CAUSES, REASONS)}
          />
        ),
        needsReason: reason === 'other',
        reason: { label: 'Note to the player', hint: 'Sent as you write it.' },
        done: 'Identity check declined',
        run: (note) => decline({ params, body: { reason, note: note || undefined } }),
      }}
    />
  );
}

export function KycOutcome({ request }: { request: KycReview }): ReactElement {
  const { id, status, reason, note, decidedAt, decidedBy } = request;
  const revoke = usePost('/admin/kyc/:id/revoke');
  return (
    <Card title="Outcome" action={<StatusBadge status={status} />}>
      <Stack>
        <Facts
          facts={{
            Reason: reason && REASONS[reason],
            Note: note,
            By: decidedBy,
            On: decidedAt && <When at={decidedAt} />,
          }}
        />
        {status === 'approved' && (
          <Row>
            <CorrectButton review={request} />
            <ActionButton
              label="Ask for new documents"
              question="End this approval?"
              description="Whatever needs verification is locked until new documents are approved. The player reads your reason."
              needsReason
              done="New documents asked for"
              run={(text) => revoke({ params: { id }, body: { reason: text } })}
            />
          </Row>
        )}
      </Stack>
    </Card>
  );
}
