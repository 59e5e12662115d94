import { type BrandDefinition, DAY_MS } from '@pavilion/contract';
import type { BonusClaim } from '@pavilion/contract/bonus';
import { bonusTermsSchema } from '@pavilion/contract/bonus/schemas';
import type { IdempotentRequest } from '@pavilion/http';
import { amount, amountToNumber } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import type { BonusContext } from '../context';
import { entitlementTo } from '../offers/entitlement';
import { currentOffer } from '../offers/offer';
import { standingOf } from '../offers/standing';
import { tablesOf } from '../tables';
import { advance, type Claim, claimsOf, toBonusClaim } from './claim';
import { saveChanges } from './save-changes';

interface ClaimRequest {
  readonly brand: BrandDefinition;
  readonly playerId: number;
  readonly idempotency: IdempotentRequest | null;
  readonly code: string;
  readonly revision?: number;
  readonly amount?: number;
}

export function makeClaim(
  context: BonusContext,
  { brand, playerId, idempotency, code, revision, amount: seen }: ClaimRequest,
): Promise<BonusClaim> {
  return context.ledger.once({ playerId, idempotency }, async (tx, wallets) => {
    const now = context.platform.clock.date();
    // The offer is locked after the wallet. That is safe, because whoever holds an offer asks for no other lock.
    const offer = await currentOffer(tx.db, brand, code, now, { lock: true });
    if (revision !== undefined && revision !== offer.revision) throw new AppError('BONUS_TERMS_CHANGED');
    const grant = await entitlementTo(tx.db, offer, await standingOf(context, tx.db, playerId));
    if (grant instanceof AppError) throw grant;
    // A deposit that was approved meanwhile changes the bonus, and with it what must be staked.
    if (seen !== undefined && seen !== amountToNumber(grant.amount))
      throw new AppError('BONUS_TERMS_CHANGED');

    const terms = bonusTermsSchema.parse(offer.settings);
    const tables = tablesOf(tx.db);
    await tables
      .updateTable('bonus_offers')
      .set({ claims: offer.claims + 1 })
      .where('id', '=', offer.id)
      .execute();
    await tables
      .insertInto('bonus_claims')
      .values({
        offer_id: offer.id,
        player_id: playerId,
        terms: JSON.stringify(terms),
        status: 'active',
        amount: grant.amount,
        rollover: amount(grant.amount * BigInt(terms.rollover)),
        deposit_id: grant.depositId,
        cashback_until: grant.cashbackUntil,
        claimed_at: now,
        expires_at: new Date(now.getTime() + terms.days * DAY_MS),
      })
      .execute();
    const claim = await claimsOf(tx.db, [playerId]).where('status', '=', 'active').executeTakeFirstOrThrow();
    // Until now nothing was locked, as if it were cancelled. With no rollover it completes at once.
    const before: Claim = { ...claim, status: 'cancelled' };
    const after = advance(claim, { now, isOnBreak: false, hasOtherActive: false });
    await saveChanges(context, tx, wallets, [{ before, after }]);
    return toBonusClaim(after);
  });
}
