import type { BonusClaim, BonusPart, BonusStatus, BonusTerms } from '@pavilion/contract/bonus';
import { anyOf, type Db } from '@pavilion/database';
import { type Amount, amountToNumber, maxAmount, minAmount, subtract, ZERO } from '@pavilion/money';
import type { SelectQueryBuilder } from 'kysely';
import { amountOfParts, partsEarned, stakeForParts } from '../rollover';
import { type Tables, tablesOf } from '../tables';

/** It changes only under its player's wallet lock. */
export interface Claim {
  readonly id: number;
  readonly offerId: number | null;
  readonly playerId: number;
  readonly terms: BonusTerms;
  readonly status: BonusStatus;
  readonly amount: Amount;
  readonly rollover: Amount;
  readonly counted: Amount;
  readonly released: Amount;
  readonly version: number;
  readonly depositId: number | null;
  readonly cashbackUntil: Date | null;
  readonly claimedAt: Date;
  readonly expiresAt: Date;
  readonly endedAt: Date | null;
}

export const claimsOf = (
  db: Db,
  playerIds: readonly number[],
): SelectQueryBuilder<Tables, 'bonus_claims', Claim> =>
  tablesOf(db)
    .selectFrom('bonus_claims')
    .select(['id', 'terms', 'status', 'amount', 'rollover', 'counted', 'released', 'version'])
    .select(['offer_id as offerId', 'player_id as playerId', 'deposit_id as depositId'])
    .select(['claimed_at as claimedAt', 'expires_at as expiresAt', 'ended_at as endedAt'])
    .select('cashback_until as cashbackUntil')
    .where('player_id', '=', anyOf(playerIds));

export const lockedOf = ({ status, amount, released }: Claim): Amount =>
  status === 'active' ? subtract(amount, released) : ZERO;

export function toBonusClaim(claim: Claim): BonusClaim {
  const { id, terms, status, amount, rollover, released } = claim;
  const staked = minAmount(claim.counted, rollover);
  return {
    id,
    name: terms.name,
    code: terms.code,
    type: terms.type,
    amount: amountToNumber(amount),
    parts: terms.parts,
    expires: claim.expiresAt.toISOString(),
    rolloverAmount: amountToNumber(rollover),
    status,
    activated: status === 'active',
    staked: amountToNumber(staked),
    leftToStake: amountToNumber(status === 'active' ? subtract(rollover, staked) : ZERO),
    partsReleased: partsEarned(claim),
    released: amountToNumber(released),
    locked: amountToNumber(lockedOf(claim)),
    forfeited: amountToNumber(subtract(subtract(amount, released), lockedOf(claim))),
    claimedAt: claim.claimedAt.toISOString(),
    endedAt: claim.endedAt?.toISOString() ?? null,
    terms,
  };
}

export function toBonusParts(claim: Claim): BonusPart[] {
  const earned = partsEarned(claim);
  const unearned = claim.status === 'active' ? 'locked' : 'forfeited';
  return Array.from({ length: claim.terms.parts }, (_, before) => {
    const from = stakeForParts(claim, before);
    const share = subtract(stakeForParts(claim, before + 1), from);
    return {
      number: before + 1,
      amount: amountToNumber(subtract(amountOfParts(claim, before + 1), amountOfParts(claim, before))),
      rolloverAmount: amountToNumber(share),
      staked: amountToNumber(minAmount(share, maxAmount(subtract(claim.counted, from), ZERO))),
      status: before < earned ? 'released' : unearned,
    };
  });
}

interface Circumstances {
  readonly now: Date;
  readonly isOnBreak: boolean;
  readonly hasOtherActive: boolean;
}

/** The state that follows from what has counted and from the time. Applying it twice changes nothing more. */
export function advance(claim: Claim, { now, isOnBreak, hasOtherActive }: Circumstances): Claim {
  const released = amountOfParts(claim, partsEarned(claim));
  const ended = (status: Claim['status']): Claim => ({
    ...claim,
    released,
    status,
    endedAt: claim.endedAt ?? (now < claim.expiresAt ? now : claim.expiresAt),
  });
  const isLate = now >= claim.expiresAt;

  if (released === claim.amount) return ended('completed');
  if (claim.status === 'completed') {
    const canReopen = !isLate && !isOnBreak && !hasOtherActive;
    return canReopen ? { ...claim, released, status: 'active', endedAt: null } : ended('reversed');
  }
  if (claim.status !== 'active') return ended(claim.status);
  if (isLate) return ended('expired');
  return isOnBreak ? ended('stopped') : { ...claim, released };
}
