import type { BrandDefinition } from '@pavilion/contract';
import type { BonusClaim } from '@pavilion/contract/bonus';
import { bonusTermsSchema } from '@pavilion/contract/bonus/schemas';
import { rowsOf } from '@pavilion/database';
import type { IdempotentRequest } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import { type BonusContext, DAY_MS } from '../context';
import { entitlementTo } from '../offers/entitlement';
import { currentOffer } from '../offers/offer';
import { standingOf } from '../offers/standing';
import { advance } from './advance';
import { type Claim, CLAIM_COLUMNS, toBonusClaim } from './claim';
import { saveChanges } from './save-changes';

interface ClaimRequest {
  readonly brand: BrandDefinition;
  readonly playerId: number;
  readonly idempotency: IdempotentRequest | null;
  readonly code: string;
  readonly revision?: number;
}

export function makeClaim(
  context: BonusContext,
  { brand, playerId, idempotency, code, revision }: ClaimRequest,
): Promise<BonusClaim> {
  return context.ledger.once({ playerId, idempotency }, async (tx, wallets) => {
    const now = context.platform.clock.date();
    // The offer is locked after the wallet. That is safe, because whoever holds an offer asks for no other lock.
    const offer = await currentOffer(tx.db, brand, code, now, { lock: true });
    if (revision !== undefined && revision !== offer.revision) throw new AppError('BONUS_TERMS_CHANGED');
    const grant = await entitlementTo(tx.db, offer, await standingOf(context, tx.db, playerId));
    if (grant instanceof AppError) throw grant;

    const terms = bonusTermsSchema.parse(offer.settings);
    const [claim] = (await rowsOf(
      tx.db,
      sql<Claim>`
        with counted as (update bonus_offers set claims = claims + 1 where id = ${offer.id})
        insert into bonus_claims (offer_id, player_id, terms, status, amount, rollover, deposit_id, cashback_until, claimed_at, expires_at)
        values (${offer.id}, ${playerId}, ${JSON.stringify(terms)}, 'active', ${grant.amount}, ${grant.amount * BigInt(terms.rollover)},
          ${grant.depositId ?? null}, ${grant.cashbackUntil ?? null}, ${now}, ${new Date(now.getTime() + terms.days * DAY_MS)})
        returning ${CLAIM_COLUMNS}`,
    )) as [Claim];
    // Until now nothing was locked, as if it were cancelled. With no rollover it completes at once.
    const before: Claim = { ...claim, status: 'cancelled' };
    const after = advance(claim, { now, isOnBreak: false, hasOtherActive: false });
    await saveChanges(context, tx, wallets, [{ before, after }]);
    return toBonusClaim(after);
  });
}
