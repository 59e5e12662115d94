import type { ActionState } from '@pavilion/api-client';
import { Button, CommitButton, Notice } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import styles from './patterns.module.css';

export type Step = ActionState<unknown>['step'];

const NOTICES: Partial<Record<Step, ReactElement>> = {
  slow: <Notice>This is taking longer than usual. Your claim is still on its way.</Notice>,
  done: <Notice tone="positive">Your bonus of 50.00 is in your wallet.</Notice>,
  refused: <Notice tone="negative">One bonus can be active at a time. Finish or cancel yours first.</Notice>,
  unknown: <Notice tone="warning">No answer came, so the bonus may or may not have been claimed.</Notice>,
};

interface ActionStepProps {
  step: Step;
  onSend?: () => void;
  onDone?: () => void;
}

/** The foot of a form, at one step of its action. */
export function ActionStep({ step, onSend, onDone }: ActionStepProps): ReactElement {
  return (
    <div className={styles.stack}>
      {NOTICES[step]}
      {step === 'done' ? (
        <Button variant="secondary" onClick={onDone}>
          Done
        </Button>
      ) : (
        <CommitButton busy={step === 'sending' || step === 'slow'} onClick={onSend}>
          {step === 'unknown' ? 'Try again (never claimed twice)' : 'Claim 50.00'}
        </CommitButton>
      )}
    </div>
  );
}
