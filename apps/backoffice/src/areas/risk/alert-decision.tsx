import type { Alert, AlertOutcome } from '@pavilion/contract/risk';
import { Notice } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import { Closing, inWords, Select, usePost } from '../../kit';

const OUTCOMES = [
  { value: '', label: 'Choose…' },
  { value: 'cleared', label: 'Cleared: nothing is wrong' },
  { value: 'confirmed', label: 'Confirmed: the concern is real' },
] as const;

export function AlertDecision({ alert }: { alert: Alert }): ReactElement {
  const { id, revision, review, players, hiddenPlayers } = alert;
  const send = usePost('/admin/alerts/:id/review');
  const [outcome, setOutcome] = useState<AlertOutcome | ''>('');
  // The page refreshes itself, so the first press after new evidence is refused, and the next goes by what is shown.
  const [readRevision, setReadRevision] = useState<number | undefined>(revision);

  async function run(reason: string): Promise<void> {
    if (!outcome) throw new Error('Choose a verdict.');
    try {
      await send({ params: { id }, body: { outcome, reason, revision: readRevision ?? revision } });
    } catch (error) {
      if ((error as { code?: string }).code === 'ALERT_CHANGED') setReadRevision(undefined);
      throw error;
    }
  }

  if (hiddenPlayers > 0 && !review)
    return (
      <Notice>This alert is also about another brand. A colleague who covers both must review it.</Notice>
    );
  const isHolding = players.some(({ isHeld }) => isHeld);
  return (
    <Closing
      closed={
        review && {
          ...review,
          reason: review.note || null,
          outcome: review.outcome && inWords(review.outcome),
        }
      }
      label="Close alert"
      needsReason
      reason={{ label: 'What you found and did', hint: 'Only for staff. It returns only on new evidence.' }}
      done="Alert closed"
      run={run}
    >
      <Select label="Verdict" value={outcome} onChange={setOutcome} options={OUTCOMES} />
      {isHolding && outcome === 'confirmed' && (
        <Notice tone="warning">
          Closing lets withdrawals through. To stop them, first hold them or block the account, on the
          player’s page.
        </Notice>
      )}
    </Closing>
  );
}
