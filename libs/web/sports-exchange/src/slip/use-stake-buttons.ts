import { DEFAULT_STAKE_BUTTONS } from '@pavilion/contract/accounts';
import { selectProfile, useAppSelector } from '@pavilion/session';

export const useStakeButtons = (): readonly number[] =>
  useAppSelector((state) => selectProfile(state)?.preferences?.stakeButtons) ?? DEFAULT_STAKE_BUTTONS;
