import { useAction } from '@pavilion/api-client';
import { useErrorText } from '@pavilion/app-kit';
import type { PendingLimit } from '@pavilion/contract/protection';
import { Button } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { changeLimit } from '../endpoints';
import styles from '../protection.module.css';

/** Asking again for the new amount confirms it, and asking for the current one drops the change. */
export function PendingChange({ pending, current }: { pending: PendingLimit; current: number }): ReactNode {
  const { t } = useTranslation('protection');
  const errorText = useErrorText();
  const { send, isBusy, error } = useAction(changeLimit);
  const { kind, period, amount, canConfirm, confirmFrom, lapsesAt } = pending;
  const answer = (label: string, wanted: number | null): ReactNode => (
    <Button
      variant="secondary"
      size="sm"
      busy={isBusy}
      onClick={() => void send({ body: { kind, period, amount: wanted } })}
    >
      {label}
    </Button>
  );
  return (
    <div className={styles.pending}>
      <p>
        <strong>{amount === null ? t('pending.removal') : t('pending.rise', { amount })}</strong>{' '}
        {canConfirm ? t('pending.ready', { at: lapsesAt }) : t('pending.waiting', { at: confirmFrom })}
      </p>
      {error && <p role="alert">{errorText(error)}</p>}
      <div className={styles.actions}>
        {answer(t('pending.keep'), current)}
        {canConfirm && answer(t('pending.confirm'), amount)}
      </div>
    </div>
  );
}
