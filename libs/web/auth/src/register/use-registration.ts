import { type ApiError, useAction } from '@pavilion/api-client';
import { notify, useIsProviderMode } from '@pavilion/app-kit';
import type { Phone, Registration, SignedIn } from '@pavilion/contract/accounts';
import { setAuthModalConfig, useAppDispatch } from '@pavilion/session';
import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { challengeHeaders, logIn, register } from '../endpoints';
import { forgetFlow, keepInDraft, openRegistration } from '../flow/tab-memory';
import { tellFailure } from '../flow/tell-failure';
import { useEnter } from '../flow/use-enter';
import type { NumberCheck } from '../flow/use-number-check';
import { useShowPanel } from '../flow/use-show-panel';

/** What a registration meets when its own earlier try has opened the account. */
const REPEAT_CODES = ['PHONE_TAKEN', 'USERNAME_TAKEN', 'PHONE_NOT_VERIFIED'];

type Details = Partial<Registration> & Pick<Registration, 'username' | 'password'> & { source: string };

/** Opens the account and signs in, also when a reply was lost on the way. Answers the failure, if there is one. */
export function useRegistration(
  check: NumberCheck,
): (details: Details, phone: Phone) => Promise<ApiError | undefined> {
  const { t } = useTranslation('auth');
  const dispatch = useAppDispatch();
  const enter = useEnter();
  const show = useShowPanel();
  const isProviderMode = useIsProviderMode();
  const registering = useAction(register);
  const loggingIn = useAction(logIn);

  function welcome(session: SignedIn): undefined {
    dispatch(setAuthModalConfig({}));
    enter(session, t('register.success'));
  }

  // A reload has taken the password with it, so the player must log in.
  const resume = useEffectEvent(async () => {
    const sent = openRegistration.read();
    if (!sent || (await check.statusOf(sent)) !== 'taken') return;
    forgetFlow();
    keepInDraft({ login: sent.username });
    notify({ kind: 'success', message: t('register.wentThrough') });
    show('login');
  });
  useEffect(() => void resume(), []);

  return async (details, phone) => {
    const { username, password } = details;
    const isRepeat = openRegistration.read() !== undefined;
    if (!isRepeat) openRegistration.write({ ...phone, username });
    const outcome = await registering.send({
      body: { ...details, mobile: phone.national, country_code: phone.countryCode },
      headers: challengeHeaders(check.pending?.challengeId),
    });
    if (!outcome) return undefined;
    if (outcome.step === 'done') return welcome(outcome.data);

    const { step, error } = outcome;
    const mayExist = step === 'unknown' || (isRepeat && REPEAT_CODES.includes(error.code ?? ''));
    if (mayExist && !isProviderMode) {
      const session = (await loggingIn.send({ body: { username, password } }))?.data;
      if (session) return welcome(session);
    }
    if (step === 'refused' && !isRepeat) openRegistration.remove();
    tellFailure(error);
    return error;
  };
}
