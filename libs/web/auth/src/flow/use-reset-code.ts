import { notifyDone } from '@pavilion/app-kit';
import type { Phone } from '@pavilion/contract/accounts';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useForgotPasswordMutation } from '../endpoints/recovery';
import { type PendingNumber, resettingNumber } from './tab-memory';

export interface ResetCode {
  pending?: PendingNumber;
  isSending: boolean;
  /** Answers whether the server took the request. */
  send(phone: Phone): Promise<boolean>;
}

export function useResetCode(): ResetCode {
  const { t, i18n } = useTranslation('auth');
  const [pending, setPending] = useState(resettingNumber.read);
  const [forgotPassword, { isLoading }] = useForgotPasswordMutation();
  return {
    pending,
    isSending: isLoading,
    async send({ national: mobile, countryCode: country_code }) {
      const { data, error } = await forgotPassword({
        mobile,
        country_code,
        challengeId: pending?.challengeId,
        language: i18n.language,
      });
      if (error) return false;
      const { challengeId, delivery, message } = data ?? {};
      const number = { mobile, country_code, challengeId, delivery, sentAt: Date.now() };
      resettingNumber.write(number);
      setPending(number);
      notifyDone(message || t('forgot.success'));
      return true;
    },
  };
}
