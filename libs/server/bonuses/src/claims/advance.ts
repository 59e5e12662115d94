import { amountOfParts, partsEarned } from '../rollover';
import type { Claim } from './claim';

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
