import { useIsProviderMode } from '@pavilion/app-kit';
import type { CashierStatus } from '@pavilion/contract/cashier';
import { selectUser, useAppSelector } from '@pavilion/session';
import { statusQuery } from '../api/endpoints';

export const useIsDemo = (): boolean => useAppSelector(selectUser)?.isDemo === true;

/** Never asked of another provider, which has no such route. */
export function useStatus(): {
  data?: CashierStatus;
  error?: unknown;
  isLoading: boolean;
  refetch(): unknown;
} {
  const [isDemo, isProviderMode] = [useIsDemo(), useIsProviderMode()];
  return statusQuery.useQuery(undefined, { skip: isDemo || isProviderMode });
}
