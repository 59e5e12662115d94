import type { IdempotentRequest } from '@pavilion/http';
import { balanceOf, cashOf, house, type Ledger } from '@pavilion/ledger';
import {
  type Amount,
  amountFromNumber,
  amountToDecimal,
  amountToNumber,
  isWholeCents,
  maxAmount,
  ZERO,
} from '@pavilion/money';
import type { Clearance, Notifier, Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';

interface Adjustment {
  readonly playerId: number;
  /** A negative amount takes money away. */
  readonly amount: Amount;
  readonly reason: string;
  readonly idempotency: IdempotentRequest | null;
}

export function readAdjustment(units: number): Amount {
  const amount = amountFromNumber(units);
  if (amount && isWholeCents(amount)) return amount;
  throw new AppError('INVALID_REQUEST', { cause: 'amount must have two decimals at most, and not be zero' });
}

/** Returns the player's cash afterwards, unchanged if a second person is needed. What open bets hold cannot be taken. */
export function adjustCash(
  { platform, ledger, notifier }: { platform: Platform; ledger: Ledger; notifier: Notifier },
  { playerId, amount, reason, idempotency }: Adjustment,
  clear: Clearance,
): Promise<{ cash: number; approvalId?: number }> {
  return ledger.once({ playerId, idempotency }, async (tx, wallets) => {
    const wallet = wallets.get(playerId);
    const { brandId, currency, moneyMode } = wallet;
    const available = maxAmount(balanceOf(wallet), ZERO);
    if (amount + available < 0n)
      throw new AppError('ADJUSTMENT_TOO_LARGE', { available: amountToDecimal(available) });
    const approvalId = await clear(tx, { kind: 'adjustment', brandId, moneyMode, playerId, amount, reason });
    if (approvalId) return { cash: amountToNumber(wallet.cash), approvalId };

    const key = `adjustment:${playerId}:${platform.random.token()}`;
    const postings = [{ source: house(`adjustments:${brandId}`), destination: cashOf(playerId), amount }];
    await wallets.post([{ key, kind: 'adjustment', comment: reason, currency, moneyMode, postings }]);
    const message = `Our staff changed your balance by ${amountToDecimal(amount)}: ${reason}`;
    const notice = { status: 'info', code: 'BALANCE_ADJUSTED', title: 'Balance adjusted', message };
    await notifier.notify(tx, [{ playerId, ...notice, params: { amount: amountToNumber(amount), reason } }]);
    return { cash: amountToNumber(wallets.get(playerId).cash) };
  });
}
