import { useMsUntil } from '@pavilion/app-kit';
import { OTP_RESEND_SECONDS, type Phone } from '@pavilion/contract/accounts';
import { Notice } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PendingNumber } from '../flow/tab-memory';
import styles from '../panels/panels.module.css';

export interface ResendProps {
  pending: PendingNumber;
  isSending: boolean;
  send(phone: Phone): unknown;
}

/** Says where the code went when no text message carries it, and offers another after a countdown. */
export function Resend({ pending, isSending, send }: ResendProps): ReactNode {
  const { t } = useTranslation('auth');
  const leftMs = useMsUntil(pending.sentAt + OTP_RESEND_SECONDS * 1000, 250);
  const seconds = Math.min(OTP_RESEND_SECONDS, Math.ceil(leftMs / 1000));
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
