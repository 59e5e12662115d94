import type { Gateway } from '@pavilion/contract';
import { GATEWAY_RULES, type PaymentRecord } from '@pavilion/contract/cashier';
import type { ReceivedFile } from '@pavilion/http';
import type { CashierContext, Caller } from '../context';
import { requireOffer } from '../gateways/offers';
import { requireFields } from '../read-input';
import { sealDetails } from '../saved-details';
import { admit, requireMember } from './admission';
import { openRequest } from './lifecycle';
import { preparePicture } from './pictures';
import { type Priced, quote } from './quote';
import { toRecord } from './views';

export async function createDeposit(
  context: CashierContext,
  caller: Caller,
  form: Priced & { gateway: Gateway; utr?: string },
  image: ReceivedFile,
): Promise<PaymentRecord> {
  const { platform, ledger } = context;
  const { brand, player, idempotency } = caller;
  const { playerId } = player;
  requireMember(player);
  const offer = await requireOffer(context, platform.database.db, brand, form.gateway);
  const quoted = quote('deposit', offer, brand.currency, form);
  const { utr } = requireFields({ utr: GATEWAY_RULES[form.gateway].reference }, { utr: form.utr });
  const { accountName = '', account = '' } = offer.receiving ?? {};
  const storePicture = await preparePicture(context, caller, image);

  return ledger.once({ playerId, idempotency }, async (tx, wallets) => {
    await admit(context, tx, wallets.get(playerId), quoted);
    const row = await openRequest(context, { tx, wallets }, playerId, {
      ...quoted,
      reference: utr,
      upload_id: await storePicture(tx),
      sealed_details: sealDetails(platform, playerId, { accountName, account }),
    });
    return toRecord(row);
  });
}
