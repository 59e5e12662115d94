import { balanceOf } from '@pavilion/ledger';
import { type Amount, amountFromNumber, amountToNumber, isWholeCents } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import type { CasinoContext, Seat } from '../context';
import type { Limits } from '../games/rules';

/** A stake as it came in a request, made exact. */
export function readStake(stake: number): Amount {
  const exact = amountFromNumber(stake);
  if (exact === null || exact <= 0n || !isWholeCents(exact)) throw new AppError('INVALID_STAKE');
  return exact;
}

export function checkLimits(limits: Limits, stake: Amount, topPayout?: Amount): void {
  if (stake < limits.minStake) throw new AppError('STAKE_TOO_LOW', { min: amountToNumber(limits.minStake) });
  if (stake > limits.maxStake) throw new AppError('STAKE_TOO_HIGH', { max: amountToNumber(limits.maxStake) });
  if (topPayout !== undefined && topPayout > limits.maxPayout)
    throw new AppError('GAME_PAYOUT_LIMIT', { max: amountToNumber(limits.maxPayout) });
}

/** `whole` is what a personal maximum judges: a table's chips count together. */
export async function checkAllowed(
  { guard }: CasinoContext,
  { tx, wallets, playerId }: Seat,
  limits: Limits,
  stake: Amount,
  whole = stake,
): Promise<void> {
  const wallet = wallets.get(playerId);
  const player = { playerId, brandId: wallet.brandId };
  const sizes = { amount: stake, risk: stake, unhedged: whole, usualMax: limits.maxStake };
  const request = { ...player, kind: 'stake', product: 'casino', ...sizes } as const;
  const check = await guard(tx, [player]);
  const refusal = check.refusalFor(request);
  if (refusal) throw refusal;
  const balance = balanceOf(wallet);
  if (stake > balance)
    throw new AppError('INSUFFICIENT_FUNDS', {
      needed: amountToNumber(stake),
      balance: amountToNumber(balance),
    });
  check.accepted?.(request);
}
