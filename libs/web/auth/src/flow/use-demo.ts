import { labelKey, LABELS, useBrand, useIsProviderMode } from '@pavilion/app-kit';
import { offersDemo } from '@pavilion/contract/accounts';
import { useTranslation } from 'react-i18next';
import { useDemoAvailabilityQuery, useDemoLoginMutation } from '../endpoints/demo';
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
  const { data } = useDemoAvailabilityQuery(undefined);
  const [logIn, { isLoading }] = useDemoLoginMutation();
  return {
    // Our own server's answer is known beforehand, so the landing page does not shift when it comes.
    isOffered: data ? Boolean(data.hasDemoUsers) : !isProviderMode && offersDemo(brand),
    isBusy: isLoading,
    async start() {
      const reply = await logIn(undefined);
      if (!reply.error) enter(reply.data, t(labelKey('auth', 'loginSuccess')));
    },
  };
}
