import { type ApiError, useAction } from '@pavilion/api-client';
import { notify, notifyDone, useIsProviderMode } from '@pavilion/app-kit';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { challengeHeaders, resetPassword, resetStatus } from '../endpoints';
import { keepInDraft, type PendingNumber, resettingNumber } from './tab-memory';
import { tellFailure } from './tell-failure';
import { useShowPanel } from './use-show-panel';

export interface PasswordReset {
  error?: ApiError;
  send(values: { otp: string; password: string }): Promise<void>;
  clearError(): void;
}

/** Sets the new password and moves on to login, also when a reply was lost on the way. */
export function usePasswordReset(pending?: PendingNumber): PasswordReset {
  const { t } = useTranslation('auth');
  const show = useShowPanel();
  const isProviderMode = useIsProviderMode();
  const resetting = useAction(resetPassword);
  const asking = useAction(resetStatus);
  const [error, setError] = useState<ApiError>();
  const unanswered = useRef(new Set<string>());
  const headers = challengeHeaders(pending?.challengeId);

  /** An earlier try may have set another password than the one on the screen. */
  function finish(username: string | undefined, isByEarlierTry = false): void {
    resettingNumber.remove();
    if (username) keepInDraft({ login: username });
    if (isByEarlierTry) notify({ kind: 'success', message: t('reset.wentThrough') });
    else notifyDone(t('reset.success'));
    show('login');
  }

  function fail(failure?: ApiError): void {
    setError(failure);
    if (failure) tellFailure(failure);
  }

  /** A code works once, so a try whose reply was lost may have used it. */
  async function catchUp(isByEarlierTry: boolean, failure?: ApiError): Promise<void> {
    const status = isProviderMode ? null : await asking.send({ headers });
    if (status?.data?.username) finish(status.data.username, isByEarlierTry);
    else fail(status?.error?.code === 'PLAYER_BLOCKED' ? status.error : failure);
  }

  const resume = useEffectEvent(() => pending?.wasTried && catchUp(true));
  useEffect(() => void resume(), []);

  return {
    error,
    clearError: () => setError(undefined),
    async send(body) {
      if (pending) resettingNumber.write({ ...pending, wasTried: true });
      setError(undefined);
      const outcome = await resetting.send({ body, headers });
      if (!outcome) return;
      if (outcome.step === 'done') return finish(outcome.data?.username);
      if (outcome.step === 'unknown')
        return catchUp(unanswered.current.add(body.password).size > 1, outcome.error);
      return outcome.error.code === 'OTP_EXPIRED' ? catchUp(true, outcome.error) : fail(outcome.error);
    },
  };
}
