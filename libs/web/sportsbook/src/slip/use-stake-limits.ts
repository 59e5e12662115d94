import { useBrand, useOwnMax } from '@pavilion/app-kit';

export function useStakeLimits(_isNeeded: boolean): { min: number; max: number } {
  const { minStake, maxStake } = useBrand();
  return { min: minStake, max: useOwnMax()(maxStake) };
}
