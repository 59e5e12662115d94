import { selectProfile, useAppSelector } from '@pavilion/session';
import { useFormat } from './use-format';

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/** Exact, so 1.83 is 83/100: a traditional 5/6 would be another price. */
export function fractionalOdds(odds: number): string {
  const profit = Math.round(odds * 100) - 100;
  const divisor = greatestDivisor(profit, 100);
  return `${profit / divisor}/${100 / divisor}`;
}

export const americanOdds = (odds: number): string =>
  odds >= 2 ? `+${Math.round((odds - 1) * 100)}` : `−${Math.round(100 / (odds - 1))}`;

/** Writes decimal odds in the format that the player chose. */
export function useOddsText(): (odds: number) => string {
  const format = useFormat();
  const chosen = useAppSelector((state) => selectProfile(state)?.preferences?.oddsFormat);
  return chosen === 'fractional' ? fractionalOdds : chosen === 'american' ? americanOdds : format.odds;
}
