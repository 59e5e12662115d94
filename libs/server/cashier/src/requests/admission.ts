import {
  type CashierLock,
  type CashierStatus,
  MAX_PENDING_REQUESTS,
  type RequestKind,
} from '@pavilion/contract/cashier';
import { depositLimitSchema } from '@pavilion/contract/cashier/schemas';
import { MAX_LIMIT_AMOUNT } from '@pavilion/contract/protection';
import type { Db, Transaction } from '@pavilion/database';
import type { PlayerSession } from '@pavilion/http';
import { balanceOf, type Wallet } from '@pavilion/ledger';
import { type Amount, amountToNumber, CENT, negate, sum, wholeUnits, ZERO } from '@pavilion/money';
import type { GuardCheck } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import type { CashierContext } from '../context';
import { requestsWhere } from './lists';
import type { Quote } from './quote';

const OVER_ANY_LIMIT = wholeUnits(MAX_LIMIT_AMOUNT + 1);

type Asked = Pick<Quote, 'kind' | 'amount'> & { gateway: string };
type Pending = { kind: RequestKind; amount: Amount }[];

const pendingOf = (db: Db, playerId: number): Promise<Pending> =>
  requestsWhere(db, { playerId, status: 'pending' }).select(['kind', 'amount']).execute();

/** What stands against a request whether it is new or about to be approved. */
export function standingRefusal(
  check: GuardCheck,
  wallet: Wallet,
  { kind, gateway, amount }: Asked,
): AppError | null {
  const { playerId, brandId } = wallet;
  const refusal = check.refusalFor({ playerId, brandId, kind, product: gateway, amount, risk: ZERO });
  if (refusal || kind === 'deposit' || balanceOf(wallet) >= 0n) return refusal;
  return new AppError('DEBT_OUTSTANDING', {
    debt: amountToNumber(negate(balanceOf(wallet))),
    unlockAt: '/gatewaylist',
  });
}

function queueRefusal(pending: Pending, kind: RequestKind): AppError | null {
  if (pending.filter((each) => each.kind === kind).length < MAX_PENDING_REQUESTS) return null;
  const unlockAt = kind === 'deposit' ? '/deposit/list' : '/withdrawlist';
  return new AppError('TOO_MANY_PENDING', { max: MAX_PENDING_REQUESTS, unlockAt });
}

export function requireMember({ isDemo }: PlayerSession): void {
  if (isDemo) throw new AppError('DEMO_NOT_ALLOWED');
}

/** Throws unless the player may make this request. Call it with their wallet locked. */
export async function admit(
  { guard }: CashierContext,
  tx: Transaction,
  wallet: Wallet,
  asked: Asked,
): Promise<void> {
  const refusal =
    standingRefusal(await guard(tx, [wallet]), wallet, asked) ??
    queueRefusal(await pendingOf(tx.db, wallet.playerId), asked.kind);
  if (refusal) throw refusal;
}

const toLock = (refusal: AppError | null): CashierLock | null =>
  refusal && { code: refusal.code, message: refusal.message, params: refusal.params };

/** Puts the smallest possible request to the same checks, and one too large for any limit. It moves nothing. */
export function locksOf(
  { ledger, guard }: CashierContext,
  { playerId, isDemo }: PlayerSession,
): Promise<Omit<CashierStatus, 'savedMethods'>> {
  return ledger.once({ playerId, idempotency: null }, async (tx, wallets) => {
    const wallet = wallets.get(playerId);
    const check = await guard(tx, [wallet]);
    const pending = await pendingOf(tx.db, playerId);

    const refusalOf = (kind: RequestKind, amount = CENT): AppError | null =>
      isDemo
        ? new AppError('DEMO_NOT_ALLOWED')
        : standingRefusal(check, wallet, { kind, gateway: 'cashier', amount });
    const lockOf = (kind: RequestKind): CashierLock | null =>
      toLock(refusalOf(kind) ?? queueRefusal(pending, kind));
    const overLimit = refusalOf('deposit', OVER_ANY_LIMIT);
    const waiting = (kind: RequestKind): number =>
      amountToNumber(sum(pending.filter((each) => each.kind === kind).map(({ amount }) => amount)));

    return {
      locks: { deposit: lockOf('deposit'), withdrawal: lockOf('withdrawal') },
      pending: { deposit: waiting('deposit'), withdrawal: waiting('withdrawal') },
      hold: waiting('withdrawal') > 0 ? toLock(refusalOf('withdrawal')) : null,
      depositLimit:
        overLimit?.code === 'DEPOSIT_LIMIT_REACHED' ? depositLimitSchema.parse(overLimit.params) : null,
    };
  });
}
