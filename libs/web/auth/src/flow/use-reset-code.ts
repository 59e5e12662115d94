import { useAction } from '@pavilion/api-client';
import { notifyDone } from '@pavilion/app-kit';
import type { Phone } from '@pavilion/contract/accounts';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { challengeHeaders, forgotPassword } from '../endpoints';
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
  const asking = useAction(forgotPassword);
  return {
    pending,
    isSending: asking.isBusy,
    async send({ national: mobile, countryCode: country_code }) {
      const headers = challengeHeaders(pending?.challengeId, i18n.language);
      const sent = await asking.send({ body: { phone: mobile, countryCode: country_code }, headers });
      if (sent?.step !== 'done') return false;
      const { challengeId, delivery, message } = sent.data;
      const number = { mobile, country_code, challengeId, delivery, sentAt: Date.now() };
      resettingNumber.write(number);
      setPending(number);
      notifyDone(message || t('forgot.success'));
      return true;
    },
  };
}
