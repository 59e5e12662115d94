import type { Db } from '@pavilion/database';
import type { CountedDeposit, KnownPlayer } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { type Claim, claimsOf } from '../claims/claim';
import { type BonusContext, isOnBreak } from '../context';

export type ApprovedDeposit = CountedDeposit & { readonly approvedAt: Date };

/** All that decides what a player may claim. Under their wallet's lock it cannot change. */
export interface Standing {
  readonly now: Date;
  readonly player: KnownPlayer;
  readonly isOnBreak: boolean;
  readonly isVerified: boolean;
  /** Where play needs a verified identity, a bonus does too: its days would run with no way to stake. */
  readonly identityRefusal: AppError | null;
  /** In the order of their approval. */
  readonly deposits: readonly ApprovedDeposit[];
  readonly claims: readonly Claim[];
}

export async function standingOf(context: BonusContext, db: Db, playerId: number): Promise<Standing> {
  const { cashier, kyc } = context.others();
  const player = (await context.players.byIds(db, [playerId])).get(playerId);
  if (!player) throw new AppError('UNAUTHENTICATED');
  const deposits = await cashier.payments.depositsSince(db, [playerId], new Date(0));
  return {
    now: context.platform.clock.date(),
    player,
    isOnBreak: await isOnBreak(context, db, playerId),
    isVerified: (await kyc.verifiedAmong(db, [playerId])).has(playerId),
    identityRefusal: await kyc.refusalFor(db, { playerId, brandId: player.brandId }, 'stake'),
    deposits: deposits
      .filter((deposit): deposit is ApprovedDeposit => deposit.status === 'approved')
      .sort((a, b) => a.approvedAt.getTime() - b.approvedAt.getTime()),
    claims: await claimsOf(db, [playerId]).execute(),
  };
}
