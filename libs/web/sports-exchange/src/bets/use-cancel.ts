import { newIdempotencyKey } from '@pavilion/api-client';
import { notify, notifyDone } from '@pavilion/app-kit';
import type { CancelAllBets } from '@pavilion/contract/betting';
import { useAppDispatch } from '@pavilion/session';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { sendOnce } from '../api/send-once';

export interface Canceller {
  isBusy: boolean;
  /** One bet, or every unmatched bet in a scope. The answer is told in a toast. */
  cancel(what: { betId: number } | CancelAllBets): Promise<void>;
}

export function useCancel(): Canceller {
  const { t } = useTranslation('sports-exchange');
  const dispatch = useAppDispatch();
  const [isBusy, setBusy] = useState(false);

  async function cancel(body: { betId: number } | CancelAllBets): Promise<void> {
    const path = 'betId' in body ? '/bet/cancel' : '/bet/cancel/all';
    setBusy(true);
    const command = { path, body, key: newIdempotencyKey(), isRepeat: false, mayRepeat: true };
    const outcome = await dispatch(sendOnce<{ cancelled?: number }>(command));
    setBusy(false);
    if (outcome.step === 'refused') notify({ kind: 'error', ...outcome.refusal });
    else if (outcome.step === 'unconfirmed')
      notify({ kind: 'warning', message: t('bets.cancelUnconfirmed') });
    else if (outcome.reply.cancelled === 0) notify({ kind: 'info', message: t('bets.noneCancelled') });
    else notifyDone(t('bets.cancelled'));
  }

  return { isBusy, cancel };
}
