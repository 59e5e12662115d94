import type { Gateway } from '@pavilion/contract';
import { GATEWAY_FORMS, type PaymentRecord } from '@pavilion/contract/cashier';
import type { ReceivedFile } from '@pavilion/http';
import type { CashierContext, Caller } from '../context';
import { requireOffer } from '../gateways/offers';
import { requireFields } from '../read-input';
import { sealDetails } from '../saved-details';
import { admit, requireMember } from './admission';
import { openRequest } from './lifecycle';
import { type Priced, quote } from './quote';
import { toRecord } from './views';

/** Each keeps a file, so cancelling and sending again must not go on without end. */
export const FILES_PER_PLAYER = { max: 60, windowMs: 86_400_000 };

export async function createDeposit(
  context: CashierContext,
  { brand, player, idempotency }: Caller,
  form: Priced & { gateway: Gateway; utr?: string },
  image: ReceivedFile,
): Promise<PaymentRecord> {
  const { platform, ledger } = context;
  const { playerId } = player;
  requireMember(player);
  const offer = await requireOffer(context, platform.database.db, brand, form.gateway);
  const quoted = quote('deposit', offer, brand.currency, form);
  const { utr } = requireFields({ utr: GATEWAY_FORMS[form.gateway].reference }, { utr: form.utr });
  const { accountName = '', account = '' } = offer.receiving ?? {};
  await platform.rateLimiter.hit(`payment-files:${playerId}`, FILES_PER_PLAYER);
  const screenshot = await platform.uploads.clean(image);

  return ledger.once({ playerId, idempotency }, async (tx, wallets) => {
    await admit(context, tx, wallets.get(playerId), quoted);
    const upload = await platform.uploads.store(
      tx,
      { playerId, brandId: brand.id, purpose: 'payment' },
      screenshot,
    );
    const row = await openRequest(context, { tx, wallets }, playerId, {
      ...quoted,
      reference: utr,
      upload_id: upload.id,
      sealed_details: sealDetails(platform, playerId, { accountName, account }),
    });
    return toRecord(row);
  });
}
