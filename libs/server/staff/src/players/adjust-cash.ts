import type { IdempotentRequest } from '@pavilion/http';
import { balanceOf, cashOf, house, type Ledger } from '@pavilion/ledger';
import {
  amountFromNumber,
  amountToDecimal,
  amountToNumber,
  isWholeCents,
  maxAmount,
  ZERO,
} from '@pavilion/money';
import type { Notifier, Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';

interface Adjustment {
  readonly playerId: number;
  /** In whole units. A negative amount takes money away. */
  readonly amount: number;
  readonly reason: string;
  readonly idempotency: IdempotentRequest | null;
}

/** Returns the player's cash afterwards. What open bets hold cannot be taken. */
export function adjustCash(
  { platform, ledger, notifier }: { platform: Platform; ledger: Ledger; notifier: Notifier },
  { playerId, amount: units, reason, idempotency }: Adjustment,
): Promise<{ cash: number }> {
  const amount = amountFromNumber(units);
  if (!amount || !isWholeCents(amount))
    throw new AppError('INVALID_REQUEST', {
      cause: 'amount must have two decimals at most, and not be zero',
    });

  return ledger.once({ playerId, idempotency }, async (tx, wallets) => {
    const wallet = wallets.get(playerId);
    const { brandId, currency, moneyMode } = wallet;
    const available = maxAmount(balanceOf(wallet), ZERO);
    if (amount + available < 0n)
      throw new AppError('ADJUSTMENT_TOO_LARGE', { available: amountToDecimal(available) });
    const key = `adjustment:${playerId}:${platform.random.token()}`;
    const postings = [{ source: house(`adjustments:${brandId}`), destination: cashOf(playerId), amount }];
    await wallets.post([{ key, kind: 'adjustment', comment: reason, currency, moneyMode, postings }]);
    const message = `Our staff changed your balance by ${amountToDecimal(amount)}: ${reason}`;
    const notice = { status: 'info', code: 'BALANCE_ADJUSTED', title: 'Balance adjusted', message };
    await notifier.notify(tx, [{ playerId, ...notice, params: { amount: units, reason } }]);
    return { cash: amountToNumber(wallets.get(playerId).cash) };
  });
}
