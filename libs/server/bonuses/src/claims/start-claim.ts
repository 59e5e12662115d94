import { DAY_MS } from '@pavilion/contract';
import type { BonusClaim, BonusTerms } from '@pavilion/contract/bonus';
import type { Transaction } from '@pavilion/database';
import type { LockedWallets } from '@pavilion/ledger';
import { amount } from '@pavilion/money';
import type { Insertable } from 'kysely';
import type { BonusContext } from '../context';
import { type Tables, tablesOf } from '../tables';
import { advance, type Claim, claimsOf, toBonusClaim } from './claim';
import { saveChanges } from './save-changes';

type NewClaim = Omit<
  Insertable<Tables['bonus_claims']>,
  'terms' | 'status' | 'rollover' | 'claimed_at' | 'expires_at'
>;

/** Adds a claim for a player who has no active one, and locks its amount in their wallet. */
export async function startClaim(
  context: BonusContext,
  tx: Transaction,
  wallets: LockedWallets,
  terms: BonusTerms,
  row: NewClaim,
): Promise<BonusClaim> {
  const now = context.platform.clock.date();
  await tablesOf(tx.db)
    .insertInto('bonus_claims')
    .values({
      ...row,
      terms: JSON.stringify(terms),
      status: 'active',
      rollover: amount(row.amount * BigInt(terms.rollover)),
      claimed_at: now,
      expires_at: new Date(now.getTime() + terms.days * DAY_MS),
    })
    .execute();
  const claim = await claimsOf(tx.db, [row.player_id])
    .where('status', '=', 'active')
    .executeTakeFirstOrThrow();
  // Until now nothing was locked, as if it were cancelled. With no rollover it completes at once.
  const before: Claim = { ...claim, status: 'cancelled' };
  const after = advance(claim, { now, isOnBreak: false, hasOtherActive: false });
  await saveChanges(context, tx, wallets, [{ before, after }]);
  return toBonusClaim(after);
}
