import { type Amount, amountFromWire, floorToCent, maxAmount, minAmount } from '@pavilion/money';

export const BANNABLE_PRODUCTS = [
  'exchange',
  'bookmaker',
  'fancy',
  'sportsbook',
  'casino',
  'provider',
] as const;

interface StakeLimit {
  readonly percent: number | null;
  readonly max: number | null;
}

/** The largest stake for one player where others may stake `usual`. A factor never takes it below the smallest. */
export function personalMaxOf({ percent, max }: StakeLimit, usual: Amount, smallest: Amount): Amount {
  const share = percent === null ? usual : maxAmount(floorToCent((usual * BigInt(percent)) / 100n), smallest);
  return minAmount(usual, max === null ? share : minAmount(share, amountFromWire(max)));
}
