import {
  LIMIT_KINDS,
  LIMIT_PERIODS,
  type PendingLimit,
  type ProtectionState,
} from '@pavilion/contract/protection';
import { amountToNumber } from '@pavilion/money';
import type { GuardedPlayer } from '@pavilion/ports';
import { inheritedBy } from '../breaks/inherited';
import type { Context } from '../context';
import { isStrict, type Limit, realityCheckOf, type Standing, standingOf } from '../standing';
import { storeTallies } from '../usage/tally';
import { leftOf, withUsage } from '../usage/usage';
import { pendingOf } from './change';

const rankOf = ({ kind, period }: Limit): number =>
  LIMIT_KINDS.indexOf(kind) * LIMIT_PERIODS.length + LIMIT_PERIODS.indexOf(period);

function pendingView(limit: Limit, now: Date): PendingLimit | null {
  const pending = pendingOf(limit, now);
  if (!pending) return null;
  return {
    kind: limit.kind,
    period: limit.period,
    amount: pending.amount === null ? null : amountToNumber(pending.amount),
    confirmFrom: pending.confirmFrom.toISOString(),
    lapsesAt: pending.lapsesAt.toISOString(),
    canConfirm: now >= pending.confirmFrom,
  };
}

async function nextStepOf(
  { database: { db }, ledger, others }: Context,
  player: GuardedPlayer,
  standing: Standing,
): Promise<ProtectionState['nextStep']> {
  if (standing.restriction) return null;
  const { kyc, cashier } = others();
  const unverified = await kyc.refusalFor(db, player, 'deposit');
  if (unverified?.code === 'KYC_REQUIRED') return 'verify';
  if (!standing.hasChosenLimits) return 'limits';
  if (unverified) return 'await_verification';
  if ((await ledger.walletState(player.playerId)).cash > 0) return null;
  // Somebody who has deposited before is never prompted to do it again.
  const deposits = await cashier.payments.depositsSince(db, [player.playerId], new Date(0));
  if (deposits.some(({ status }) => status === 'approved')) return null;
  return deposits.length > 0 ? 'await_deposit' : 'deposit';
}

export async function stateOf(context: Context, player: GuardedPlayer): Promise<ProtectionState> {
  const { database, clock, brands } = context;
  const [now, brand] = [clock.date(), brands.get(player.brandId)];
  const standing = await standingOf(context, database.db, player.playerId);
  // No wallet is locked here, so only a snapshot keeps a bet that settles meanwhile from counting twice or not at all.
  const limits =
    standing.limits.length > 0
      ? await database.snapshot((db) => withUsage(context, db, standing.limits))
      : [];
  await storeTallies(database.db, limits);
  limits.sort((a, b) => rankOf(a) - rankOf(b));
  const { restriction } = standing;
  const [inherited] = restriction ? await inheritedBy(context, database.db, player.playerId) : [];
  return {
    limits: limits.map((limit) => ({
      kind: limit.kind,
      period: limit.period,
      amount: amountToNumber(limit.amount),
      used: amountToNumber(limit.used),
      left: amountToNumber(leftOf(limit)),
      resetsAt: limit.resetsAt.toISOString(),
    })),
    pending: limits.flatMap((limit) => pendingView(limit, now) ?? []),
    break: restriction && { kind: restriction.kind, until: restriction.until?.toISOString() ?? null },
    inheritedExclusion: inherited ? { until: inherited.until.toISOString() } : null,
    realityCheckMinutes: realityCheckOf(brand, standing),
    mustChooseLimits: isStrict(brand) && !standing.hasChosenLimits,
    nextStep: isStrict(brand) ? await nextStepOf(context, player, standing) : null,
  };
}
