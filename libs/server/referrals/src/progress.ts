import type { ReferredPlayer } from '@pavilion/contract/referral';
import type { Db } from '@pavilion/database';
import type { Context } from './context';
import type { ReferralRow } from './tables';

export type Progress = NonNullable<ReferredPlayer['progress']>;

function stakedPercentOf({ staked, min_stake }: ReferralRow): number {
  if (staked >= min_stake) return 100;
  return staked > 0n ? Number((staked * 100n) / min_stake) : 0;
}

/** How far each waiting friend has come, by the referral's id. */
export async function progressOf(
  { others }: Context,
  db: Db,
  referrals: readonly ReferralRow[],
): Promise<Map<number, Progress>> {
  const waiting = referrals.filter(({ status }) => status === 'waiting');
  if (waiting.length === 0) return new Map();
  const playerIds = waiting.map(({ player_id }) => player_id);
  const { kyc, cashier } = others();
  const verified = await kyc.verifiedAmong(db, playerIds);
  const deposited = new Map<number, bigint>();
  for (const { playerId, kind, amount } of await cashier.payments.approvedSince(db, playerIds, new Date(0))) {
    if (kind === 'deposit') deposited.set(playerId, (deposited.get(playerId) ?? 0n) + amount);
  }
  const progress = (referral: ReferralRow): Progress => ({
    isVerified: verified.has(referral.player_id),
    hasDeposited: (deposited.get(referral.player_id) ?? 0n) >= referral.min_deposit,
    stakedPercent: stakedPercentOf(referral),
  });
  return new Map(waiting.map((referral) => [referral.id, progress(referral)]));
}

export const isComplete = (progress: Progress | undefined): boolean =>
  progress !== undefined && progress.isVerified && progress.hasDeposited && progress.stakedPercent === 100;
