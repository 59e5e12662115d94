import type { BrandDefinition } from '@pavilion/contract';
import { type Amount, amountFromNumber, isWholeCents } from '@pavilion/money';
import { type Price, priceFromOdds } from '@pavilion/odds';
import { AppError } from '@pavilion/runtime';

// A bet's numbers as exact values, or the refusal thrown.

export function readPrice(odds: number): Price {
  const price = priceFromOdds(odds);
  if (price === null) throw new AppError('INVALID_ODDS');
  return price;
}

export function readStake(stake: number, { minStake, maxStake }: BrandDefinition): Amount {
  if (stake > maxStake) throw new AppError('STAKE_TOO_HIGH', { max: maxStake });
  const exact = amountFromNumber(stake);
  if (exact === null || exact <= 0n || !isWholeCents(exact)) throw new AppError('INVALID_STAKE');
  if (stake < minStake) throw new AppError('STAKE_TOO_LOW', { min: minStake });
  return exact;
}
