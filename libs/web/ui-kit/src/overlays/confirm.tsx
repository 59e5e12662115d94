import type { ReactElement, ReactNode } from 'react';
import { Button } from '../buttons/button';
import { CommitButton } from '../buttons/commit-button';
import { Overlay } from './overlay';
import styles from './overlay.module.css';

export interface ConfirmProps {
  open: boolean;
  title: ReactNode;
  description?: ReactNode;
  confirmLabel: string;
  cancelLabel: string;
  onConfirm: () => void;
  onCancel: () => void;
  /** While the action runs, the question can be neither answered again nor dismissed. */
  busy?: boolean;
  danger?: boolean;
  children?: ReactNode;
}

/** Asks before an action that cannot be undone. Focus starts on the safe answer. */
export function Confirm({
  confirmLabel,
  cancelLabel,
  onConfirm,
  onCancel,
  busy,
  danger,
  ...rest
}: ConfirmProps): ReactElement {
  const cancel = (): void => {
    if (!busy) onCancel();
  };
  const choices = (
    <div className={styles.choices}>
      <Button variant="secondary" disabled={busy} onClick={cancel}>
        {cancelLabel}
      </Button>
      <CommitButton variant={danger ? 'danger' : 'primary'} busy={busy} onClick={() => onConfirm()}>
        {confirmLabel}
      </CommitButton>
    </div>
  );
  return <Overlay placement="centre" role="alertdialog" onClose={cancel} footer={choices} {...rest} />;
}
