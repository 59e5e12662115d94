import { type ApiError, useAction } from '@pavilion/api-client';
import { notifyDone, useIsProviderMode } from '@pavilion/app-kit';
import { type NumberStatus, type Phone, VERIFIED_NUMBER_LIFE_MINUTES } from '@pavilion/contract/accounts';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { challengeHeaders, numberStatus, sendOtp, verifyMobile } from '../endpoints';
import { type PendingNumber, registeringNumber } from './tab-memory';
import { tellFailure } from './tell-failure';
import { useAuthSettings } from './use-auth-settings';

const PROOF_LIFE_MS = VERIFIED_NUMBER_LIFE_MINUTES * 60_000;
const TAKEN: ApiError = { status: 409, code: 'PHONE_TAKEN', message: '' };

export interface NumberCheck {
  pending?: PendingNumber;
  isSending: boolean;
  isVerifying: boolean;
  sendError?: ApiError;
  verifyError?: ApiError;
  /** These two answer whether the server agreed. */
  send(phone: Phone): Promise<boolean>;
  verify(otp: string): Promise<boolean>;
  /** Undefined when the server cannot be asked. */
  statusOf(phone: Phone): Promise<NumberStatus | undefined>;
  clearErrors(): void;
  forget(): void;
}

function stillGood(number?: PendingNumber): PendingNumber | undefined {
  return number?.verifiedAt && Date.now() - number.verifiedAt > PROOF_LIFE_MS ? undefined : number;
}

/** Sending a code to the number being registered, and proving it. What it learns outlives a reload. */
export function useNumberCheck({ resumes = true } = {}): NumberCheck {
  const { t, i18n } = useTranslation('auth');
  const { otpRequired } = useAuthSettings();
  const [pending, setPending] = useState(() => stillGood(registeringNumber.read()));
  const sending = useAction(sendOtp);
  const verifying = useAction(verifyMobile);
  const asking = useAction(numberStatus);
  const isProviderMode = useIsProviderMode();
  const [verifyError, setVerifyError] = useState<ApiError>();

  function keep(number: PendingNumber, confirmation: string): true {
    registeringNumber.write(number);
    setPending(number);
    notifyDone(confirmation);
    return true;
  }

  const keepVerified = (number: PendingNumber): true =>
    keep({ ...number, verifiedAt: Date.now() }, t('mobile.registered'));

  async function statusOf({ national, countryCode }: Phone): Promise<NumberStatus | undefined> {
    if (isProviderMode) return undefined;
    const body = { mobile: national, country_code: countryCode };
    return (await asking.send({ body, headers: challengeHeaders(pending?.challengeId) }))?.data?.status;
  }

  /** A code works once, so an earlier try whose reply was lost may have used it. */
  async function catchUp(number: PendingNumber, failure?: ApiError): Promise<boolean> {
    const status = await statusOf({ national: number.mobile, countryCode: number.country_code });
    return status === 'free' ? keepVerified(number) : fail(status === 'taken' ? TAKEN : failure);
  }

  function fail(error?: ApiError): false {
    setVerifyError(error);
    if (error) tellFailure(error);
    return false;
  }

  const resume = useEffectEvent(
    () => resumes && pending?.wasTried && !pending.verifiedAt && catchUp(pending),
  );
  useEffect(() => void resume(), []);

  return {
    pending,
    isSending: sending.isBusy,
    isVerifying: verifying.isBusy || asking.isBusy,
    sendError: sending.error,
    verifyError,
    statusOf,
    async send({ national: mobile, countryCode: country_code }) {
      setVerifyError(undefined);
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
      registeringNumber.write({ ...pending, wasTried: true });
      setVerifyError(undefined);
      const outcome = await verifying.send({
        body: { mobile, country_code, otp },
        headers: challengeHeaders(challengeId),
      });
      if (!outcome) return false;
      const { step, error } = outcome;
      if (!error) return keepVerified(pending);
      return step === 'unknown' || error.code === 'OTP_EXPIRED' ? catchUp(pending, error) : fail(error);
    },
    clearErrors() {
      if (sending.error) sending.reset();
      setVerifyError(undefined);
    },
    forget() {
      registeringNumber.remove();
      setPending(undefined);
    },
  };
}
