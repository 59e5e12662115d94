import { OTP_RESEND_SECONDS, type Phone } from '@pavilion/contract/accounts';
import { Notice } from '@pavilion/ui-kit';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { PendingNumber } from '../flow/tab-memory';
import styles from '../panels/panels.module.css';

function useSecondsUntil(moment: number): number {
  const [now, setNow] = useState(Date.now);
  const left = Math.min(OTP_RESEND_SECONDS, Math.ceil((moment - now) / 1000));
  const isRunning = left > 0;
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, [isRunning]);
  return left;
}

export interface ResendProps {
  pending: PendingNumber;
  isSending: boolean;
  send(phone: Phone): unknown;
}

/** Says where the code went when no text message carries it, and offers another after a countdown. */
export function Resend({ pending, isSending, send }: ResendProps): ReactNode {
  const { t } = useTranslation('auth');
  const seconds = useSecondsUntil(pending.sentAt + OTP_RESEND_SECONDS * 1000);
  return (
    <>
      {pending.delivery === 'terminal' && <Notice tone="info">{t('otp.terminal')}</Notice>}
      <p className={styles.aside}>
        {t('otp.missing')}
        <button
          type="button"
          className={styles.link}
          disabled={seconds > 0 || isSending}
          onClick={() => send({ national: pending.mobile, countryCode: pending.country_code })}
        >
          {seconds > 0 ? t('otp.resendIn', { seconds }) : t('otp.resend')}
        </button>
      </p>
    </>
  );
}
