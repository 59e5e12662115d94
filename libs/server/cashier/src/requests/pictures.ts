import type { Transaction } from '@pavilion/database';
import type { ReceivedFile } from '@pavilion/http';
import type { Caller, CashierContext } from '../context';

/** Each is kept, so cancelling and sending again must not go on without end. */
const FILES_PER_PLAYER = { max: 60, windowMs: 86_400_000 };

/** Does the slow work before any lock is taken. What it gives stores the picture, and tells its id. */
export async function preparePicture(
  { platform: { rateLimiter, uploads } }: CashierContext,
  { brand, player: { playerId } }: Caller,
  image: ReceivedFile,
): Promise<(tx: Transaction) => Promise<number>> {
  await rateLimiter.hit(`payment-files:${playerId}`, FILES_PER_PLAYER);
  const picture = await uploads.clean(image);
  return async (tx) =>
    (await uploads.store(tx, { playerId, brandId: brand.id, purpose: 'payment' }, picture)).id;
}
