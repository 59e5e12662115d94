import { DAY_MS } from '@pavilion/contract';
import { type PaymentRecord, TRANSFER_EXPIRY_DAYS } from '@pavilion/contract/cashier';
import { CREDITOR_NUMBER_DIGITS, creditorReferenceFor } from '@pavilion/money/payments';
import type { Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import type { Caller, CashierContext } from '../context';
import { requireOffer } from '../gateways/offers';
import { requireMember } from './admission';
import { countOf, requestsWhere } from './lists';
import { type Priced, quote } from './quote';
import { submit } from './submit';

/** Each uses up a reference for good. */
const TRANSFERS_PER_PLAYER = { max: 60, windowMs: DAY_MS };
const LEAST_NUMBER = 10 ** (CREDITOR_NUMBER_DIGITS - 1);

/** One that no request ever had, since money can arrive long after its deposit has ended. */
async function newReference({ database, random }: Platform): Promise<string> {
  for (;;) {
    const reference = creditorReferenceFor(String(LEAST_NUMBER + random.int(9 * LEAST_NUMBER)));
    if ((await countOf(requestsWhere(database.db, { reference }))) === 0) return reference;
  }
}

/**
 * A deposit by one of the brand's own methods is opened before it is paid. So the player's limits are checked while
 * the money is still theirs, and they have nothing to press afterwards.
 */
export async function startTransfer(
  context: CashierContext,
  caller: Caller,
  form: Priced & { gateway: string },
): Promise<PaymentRecord> {
  const { platform } = context;
  const { brand, player } = caller;
  requireMember(player);
  const offer = await requireOffer(context, platform.database.db, brand, form.gateway);
  if (!offer.own) throw new AppError('GATEWAY_UNAVAILABLE');
  const quoted = quote('deposit', offer, brand.currency, form);
  await platform.rateLimiter.hit(`transfers:${player.playerId}`, TRANSFERS_PER_PLAYER);
  return submit(context, caller, {
    ...quoted,
    own_method: { ...offer.own, fields: [] },
    reference: await newReference(platform),
    expires_at: new Date(platform.clock.now() + TRANSFER_EXPIRY_DAYS * DAY_MS),
  });
}
