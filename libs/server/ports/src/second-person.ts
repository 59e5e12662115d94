import type { MoneyMode } from '@pavilion/contract';
import type { Approval, ApprovalKind } from '@pavilion/contract/staff';
import type { Db, Transaction } from '@pavilion/database';
import type { StaffSession } from '@pavilion/http';
import type { Amount } from '@pavilion/money';

/** A movement of a player's money that staff are about to make. */
export interface Matter {
  readonly kind: Exclude<ApprovalKind, 'threshold'>;
  readonly brandId: string;
  readonly moneyMode: MoneyMode;
  readonly playerId: number;
  readonly amount: Amount;
  readonly withdrawalId?: number;
  readonly reason?: string;
}

/**
 * Null if the money may move now, or else the id of the approval that it waits for.
 * Call it with the player's wallet locked, once nothing else can refuse.
 */
export type Clearance = (tx: Transaction, matter: Matter) => Promise<number | null>;

export interface SecondPerson {
  /** Doing what a colleague has asked for the same withdrawal approves it. */
  clearanceFor(staff: StaffSession): Clearance;
  /** The most that one person may move. */
  thresholdOf(db: Db, brandId: string, moneyMode: MoneyMode): Promise<Amount>;
  /** Ends what waits on a withdrawal that has itself ended. */
  lapse(db: Db, withdrawalId: number): Promise<void>;
  /** Not for use inside a transaction. */
  latestOn(withdrawalId: number): Promise<Approval | undefined>;
}

/** What the cashier carries out for a second person. */
export interface SecondedPayouts {
  approve(staff: StaffSession, withdrawalId: number, clear: Clearance): Promise<unknown>;
  bounce(staff: StaffSession, withdrawalId: number, reason: string, clear: Clearance): Promise<unknown>;
}
