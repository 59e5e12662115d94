import { amountFromWire, type TypedAmount } from '@pavilion/money';
import { useTexts } from '../use-texts';

export type StakeMistake =
  `stake_${Extract<TypedAmount, { ok: false }>['reason'] | 'too_low' | 'too_high'}` | 'insufficient_funds';

type StakeRange = Record<'min' | 'max', number>;

/** Whether the balance covers it is for each product to say, since a hedge needs less than its stake. */
export function stakeMistakeIn(stake: TypedAmount, { min, max }: StakeRange): StakeMistake | null {
  if (!stake.ok) return `stake_${stake.reason}`;
  if (stake.amount < amountFromWire(min)) return 'stake_too_low';
  return stake.amount > amountFromWire(max) ? 'stake_too_high' : null;
}

export const isStakeMistake = (reason: string | null): reason is StakeMistake =>
  reason === 'insufficient_funds' || Boolean(reason?.startsWith('stake_'));

type StakeFigures = StakeRange & Record<'needed' | 'balance', number>;

export function useStakeMistakeText(): (mistake: StakeMistake, figures: StakeFigures) => string {
  const t = useTexts();
  return (mistake, figures) => t(`mistake.${mistake}`, figures);
}
