import type { Transaction } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import type { AppError } from '@pavilion/runtime';

export interface GuardedPlayer {
  readonly playerId: number;
  readonly brandId: string;
}

export interface MoneyRequest extends GuardedPlayer {
  readonly kind: 'stake' | 'deposit' | 'withdrawal';
  /** Such as `exchange`, or a gateway's code. */
  readonly product: string;
  readonly amount: Amount;
  /** How much more the player could lose: zero for a hedge. */
  readonly risk: Amount;
  /** What a stake limit counts, where that is not `risk`: the liability of the part of a bet that is no hedge. */
  readonly staked?: Amount;
  /** What a personal maximum and a product ban judge, where that is not `amount`, or zero with no `risk`. */
  readonly unhedged?: Amount;
  /** The largest stake that others may make here, where that is not the brand's. */
  readonly usualMax?: Amount;
  /** What stops counting when this stake takes the place of an unmatched one. */
  readonly replaces?: { readonly staked: Amount; readonly placedAt: Date };
}

export interface GuardCheck {
  /** The refusal, or null to let the request through. */
  refusalFor(request: MoneyRequest): AppError | null;
  /** Hears of each request that went through, so that a limit counts the earlier ones of the same batch. */
  accepted?(request: MoneyRequest): void;
  /** Whether a player is on a break, blocked or no longer served, so that no order of theirs may match. */
  bars?(player: GuardedPlayer): boolean;
}

/**
 * What every stake, deposit and withdrawal must pass. It is called once for a whole batch, inside the
 * batch's transaction and after its wallets are locked, and reads all that it needs then.
 * Bystanders stake nothing, but the batch can reach their orders: only `bars` is asked about them.
 */
export type Guard = (
  tx: Transaction,
  players: readonly GuardedPlayer[],
  bystanderIds?: readonly number[],
) => Promise<GuardCheck>;
