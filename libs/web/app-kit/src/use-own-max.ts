import { personalMaxOf } from '@pavilion/contract/accounts';
import { amountFromWire, amountToNumber } from '@pavilion/money';
import { selectProfile, useAppSelector } from '@pavilion/session';
import { useBrand } from './site-context';

/** Gives this player's largest stake from the one that others have. Staff may have set it lower. */
export function useOwnMax(): (usual: number) => number {
  const { minStake } = useBrand();
  const restrictions = useAppSelector((state) => selectProfile(state)?.restrictions);
  return (usual) =>
    restrictions
      ? amountToNumber(personalMaxOf(restrictions, amountFromWire(usual), amountFromWire(minStake)))
      : usual;
}
