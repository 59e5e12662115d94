import { DAY_MS } from '@pavilion/contract';
import type { PaymentRecord } from '@pavilion/contract/cashier';
import type { ReceivedFile } from '@pavilion/http';
import type { Caller, CashierContext } from '../context';
import { admit } from './admission';
import { type NewRequest, openRequest } from './lifecycle';
import { toRecord } from './views';

/** Each is kept, so cancelling and sending again must not go on without end. */
const FILES_PER_PLAYER = { max: 60, windowMs: DAY_MS };

/** Opens a request that the player may make, once for its key. The picture is cleaned before any lock is taken. */
export async function submit(
  context: CashierContext,
  { brand, player: { playerId }, idempotency }: Caller,
  request: NewRequest,
  image?: ReceivedFile,
): Promise<PaymentRecord> {
  const { rateLimiter, uploads } = context.platform;
  if (image) await rateLimiter.hit(`payment-files:${playerId}`, FILES_PER_PLAYER);
  const picture = image && (await uploads.clean(image));

  return context.ledger.once({ playerId, idempotency }, async (tx, wallets) => {
    await admit(context, tx, wallets.get(playerId), request);
    const upload =
      picture && (await uploads.store(tx, { playerId, brandId: brand.id, purpose: 'payment' }, picture));
    const withUpload = { ...request, upload_id: upload?.id };
    return toRecord(await openRequest(context, { tx, wallets }, playerId, withUpload));
  });
}
