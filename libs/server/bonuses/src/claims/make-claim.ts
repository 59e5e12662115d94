import type { BrandDefinition } from '@pavilion/contract';
import type { BonusClaim } from '@pavilion/contract/bonus';
import { bonusTermsSchema } from '@pavilion/contract/bonus/schemas';
import type { IdempotentRequest } from '@pavilion/http';
import { amountToNumber } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import type { BonusContext } from '../context';
import { entitlementTo } from '../offers/entitlement';
import { currentOffer } from '../offers/offer';
import { standingOf } from '../offers/standing';
import { tablesOf } from '../tables';
import { startClaim } from './start-claim';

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
    await tablesOf(tx.db)
      .updateTable('bonus_offers')
      .set({ claims: offer.claims + 1 })
      .where('id', '=', offer.id)
      .execute();
    return startClaim(context, tx, wallets, terms, {
      offer_id: offer.id,
      player_id: playerId,
      amount: grant.amount,
      deposit_id: grant.depositId,
      cashback_until: grant.cashbackUntil,
    });
  });
}
