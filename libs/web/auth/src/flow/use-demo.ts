import { useAction } from '@pavilion/api-client';
import { labelKey, LABELS, useBrand, useIsProviderMode } from '@pavilion/app-kit';
import { offersDemo } from '@pavilion/contract/accounts';
import { useTranslation } from 'react-i18next';
import { demoQuery, logInAsGuest } from '../landing/endpoints';
import { useEnter } from './use-enter';

export interface Demo {
  isOffered: boolean;
  isBusy: boolean;
  start(): Promise<void>;
}

export function useDemo(): Demo {
  const { t } = useTranslation(LABELS);
  const enter = useEnter();
  const brand = useBrand();
  const isProviderMode = useIsProviderMode();
  const { data } = demoQuery.useQuery();
  const { send, isBusy } = useAction(logInAsGuest);
  return {
    // Our own server's answer is known beforehand, so the landing page does not shift when it comes.
    isOffered: data ? Boolean(data.hasDemoUsers) : !isProviderMode && offersDemo(brand),
    isBusy,
    async start() {
      const outcome = await send();
      if (outcome?.step === 'done') enter(outcome.data, t(labelKey('auth', 'loginSuccess')));
    },
  };
}
