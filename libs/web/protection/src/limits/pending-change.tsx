import { useAction } from '@pavilion/api-client';
import { notify, useErrorText } from '@pavilion/app-kit';
import type { PendingLimit } from '@pavilion/contract/protection';
import { CommitButton } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { changeLimit } from '../endpoints';
import styles from '../protection.module.css';

/** Asking again for the new amount confirms it, and asking for the current one drops the change. */
export function PendingChange({ pending, current }: { pending: PendingLimit; current: number }): ReactNode {
  const { t } = useTranslation('protection');
  const errorText = useErrorText();
  const { send, step, isBusy, error } = useAction(changeLimit);
  const { kind, period, amount, canConfirm, confirmFrom, lapsesAt } = pending;
  async function ask(wanted: number | null): Promise<void> {
    const outcome = await send({ body: { kind, period, amount: wanted, atOnce: true } });
    // In a toast, since a change that was dropped elsewhere takes this box with it.
    if (outcome?.step === 'refused') notify({ kind: 'error', ...outcome.error });
  }
  const answer = (label: string, wanted: number | null): ReactNode => (
    <CommitButton
      meaning={String(wanted)}
      variant="secondary"
      size="sm"
      busy={isBusy}
      onClick={() => void ask(wanted)}
    >
      {label}
    </CommitButton>
  );
  return (
    <div className={styles.pending}>
      <p>
        <strong>{amount === null ? t('pending.removal') : t('pending.rise', { amount })}</strong>{' '}
        {canConfirm ? t('pending.ready', { at: lapsesAt }) : t('pending.waiting', { at: confirmFrom })}
      </p>
      {step === 'unknown' && <p role="alert">{errorText(error)}</p>}
      <div className={styles.actions}>
        {answer(t('pending.keep'), current)}
        {canConfirm && answer(t('pending.confirm'), amount)}
      </div>
    </div>
  );
}
