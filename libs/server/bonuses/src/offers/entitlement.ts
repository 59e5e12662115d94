import { DAY_MS } from '@pavilion/contract';
import { BONUS_LIMITS, type BonusTerms } from '@pavilion/contract/bonus';
import { KYC_PATH } from '@pavilion/contract/kyc';
import type { Db } from '@pavilion/database';
import { type Amount, amountFromWire, CENT, floorToCent, maxAmount, minAmount, ZERO } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { cashbackBasis } from './cashback';
import { hasRunOut, type Offer } from './offer';
import type { ApprovedDeposit, Standing } from './standing';

interface Grant {
  readonly amount: Amount;
  readonly depositId?: number;
  readonly cashbackUntil?: Date;
}

const RECENT_MS = BONUS_LIMITS.recentDays * DAY_MS;
const DEPOSIT_PATH = '/gatewaylist';

function amountFor({ amount, percent, cap }: BonusTerms, basis: Amount): Amount {
  if (percent === null || cap === null) return amountFromWire(amount ?? 0);
  return minAmount(floorToCent((maxAmount(basis, ZERO) * BigInt(percent)) / 100n), amountFromWire(cap));
}

function refusalOfPlayer(offer: Offer, standing: Standing): AppError | null {
  const { audience, claimsPerPlayer } = offer.settings;
  const { now, player, claims } = standing;
  if (standing.isOnBreak) return new AppError('BONUS_ON_BREAK');
  if (player.isDemo) return new AppError('DEMO_NOT_ALLOWED');
  if (claims.filter(({ offerId }) => offerId === offer.id).length >= (claimsPerPlayer ?? Infinity))
    return new AppError('BONUS_ALREADY_CLAIMED');
  if (hasRunOut(offer)) return new AppError('BONUS_RAN_OUT');
  if (audience === 'new' && now.getTime() - player.registeredAt.getTime() > RECENT_MS)
    return new AppError('BONUS_FOR_NEW_PLAYERS', { days: BONUS_LIMITS.recentDays });
  if (audience === 'verified' && !standing.isVerified)
    return new AppError('BONUS_FOR_VERIFIED', { unlockAt: KYC_PATH });
  if (audience === 'depositors' && standing.deposits.length === 0)
    return new AppError('BONUS_FOR_DEPOSITORS');
  if (claims.some(({ status }) => status === 'active')) return new AppError('BONUS_ALREADY_ACTIVE');
  return standing.identityRefusal;
}

/** A welcome offer takes the first deposit, a reload any later one, and a code either. The largest is used. */
function depositGrant(
  { settings }: Offer,
  min: number,
  { now, deposits, claims }: Standing,
): Grant | AppError {
  const { type, startsAt } = settings;
  const since = Math.max(now.getTime() - RECENT_MS, startsAt === null ? 0 : Date.parse(startsAt));
  const isUsable = ({ id, amount, approvedAt }: ApprovedDeposit): boolean =>
    amount >= amountFromWire(min) &&
    approvedAt.getTime() >= since &&
    !claims.some(({ depositId }) => depositId === id);
  const candidates = type === 'welcome' ? deposits.slice(0, 1) : deposits.slice(type === 'reload' ? 1 : 0);
  const [deposit] = candidates.filter(isUsable).sort((a, b) => Number(b.amount - a.amount));
  if (deposit) return { amount: maxAmount(amountFor(settings, deposit.amount), CENT), depositId: deposit.id };

  const params = { min, unlockAt: DEPOSIT_PATH };
  if (type !== 'welcome')
    return new AppError(type === 'reload' ? 'BONUS_NEEDS_LATER_DEPOSIT' : 'BONUS_NEEDS_DEPOSIT', params);
  return deposits.length > 0
    ? new AppError('BONUS_FIRST_DEPOSIT_PAST')
    : new AppError('BONUS_NEEDS_FIRST_DEPOSIT', params);
}

/** What a claim would give now, or why it would be refused. The lists and the claim itself both ask this. */
export async function entitlementTo(db: Db, offer: Offer, standing: Standing): Promise<Grant | AppError> {
  const { settings } = offer;
  const refusal = refusalOfPlayer(offer, standing);
  if (refusal) return refusal;
  if (settings.period !== null) {
    const { basis, until } = await cashbackBasis(db, offer, settings.period, standing);
    const amount = amountFor(settings, basis);
    return amount > 0n ? { amount, cashbackUntil: until } : new AppError('BONUS_NO_CASHBACK');
  }
  return settings.minDeposit === null
    ? { amount: amountFor(settings, ZERO) }
    : depositGrant(offer, settings.minDeposit, standing);
}
