import { type ApiError, useAction } from '@pavilion/api-client';
import { notifyDone } from '@pavilion/app-kit';
import { type Phone, VERIFIED_NUMBER_LIFE_MINUTES } from '@pavilion/contract/accounts';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { challengeHeaders, sendOtp, verifyMobile } from '../endpoints';
import { type PendingNumber, registeringNumber } from './tab-memory';
import { useAuthSettings } from './use-auth-settings';

const PROOF_LIFE_MS = VERIFIED_NUMBER_LIFE_MINUTES * 60_000;

export interface NumberCheck {
  pending?: PendingNumber;
  isSending: boolean;
  isVerifying: boolean;
  sendError?: ApiError;
  verifyError?: ApiError;
  /** These two answer whether the server agreed. */
  send(phone: Phone): Promise<boolean>;
  verify(otp: string): Promise<boolean>;
  clearErrors(): void;
  forget(): void;
}

function stillGood(number?: PendingNumber): PendingNumber | undefined {
  return number?.verifiedAt && Date.now() - number.verifiedAt > PROOF_LIFE_MS ? undefined : number;
}

/** Sending a code to the number being registered, and proving it. What it learns outlives a reload. */
export function useNumberCheck(): NumberCheck {
  const { t, i18n } = useTranslation('auth');
  const { otpRequired } = useAuthSettings();
  const [pending, setPending] = useState(() => stillGood(registeringNumber.read()));
  const sending = useAction(sendOtp);
  const verifying = useAction(verifyMobile);

  function keep(number: PendingNumber, confirmation: string): true {
    registeringNumber.write(number);
    setPending(number);
    notifyDone(confirmation);
    return true;
  }

  return {
    pending,
    isSending: sending.isBusy,
    isVerifying: verifying.isBusy,
    sendError: sending.error,
    verifyError: verifying.error,
    async send({ national: mobile, countryCode: country_code }) {
      verifying.reset();
      const headers = challengeHeaders(pending?.challengeId, i18n.language);
      const sent = await sending.send({ body: { mobile, country_code }, headers });
      if (sent?.step !== 'done') return false;
      const { challengeId, delivery } = sent.data;
      const number = { mobile, country_code, challengeId, delivery, sentAt: Date.now() };
      return keep(number, t(otpRequired ? 'otp.sent' : 'mobile.registered'));
    },
    async verify(otp) {
      if (!pending) return false;
      const { mobile, country_code, challengeId } = pending;
      const outcome = await verifying.send({
        body: { mobile, country_code, otp },
        headers: challengeHeaders(challengeId),
      });
      return outcome?.step === 'done' && keep({ ...pending, verifiedAt: Date.now() }, t('mobile.registered'));
    },
    clearErrors() {
      if (sending.error) sending.reset();
      if (verifying.error) verifying.reset();
    },
    forget() {
      registeringNumber.remove();
      setPending(undefined);
    },
  };
}
