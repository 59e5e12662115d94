import type { Gateway } from '@pavilion/contract';
import { GATEWAY_RULES, type PaymentRecord } from '@pavilion/contract/cashier';
import type { ReceivedFile } from '@pavilion/http';
import type { CashierContext, Caller } from '../context';
import { requireOffer } from '../gateways/offers';
import { requireFields } from '../read-input';
import { sealDetails } from '../saved-details';
import { requireMember } from './admission';
import { type Priced, quote } from './quote';
import { submit } from './submit';

export async function createDeposit(
  context: CashierContext,
  caller: Caller,
  form: Priced & { gateway: Gateway; utr?: string },
  image: ReceivedFile,
): Promise<PaymentRecord> {
  const { platform } = context;
  const { brand, player } = caller;
  requireMember(player);
  const offer = await requireOffer(context, platform.database.db, brand, form.gateway);
  const quoted = quote('deposit', offer, brand.currency, form);
  const { utr } = requireFields({ utr: GATEWAY_RULES[form.gateway].reference }, { utr: form.utr });
  const { accountName = '', account = '' } = offer.receiving ?? {};
  const sealed_details = sealDetails(platform, player.playerId, { accountName, account });
  return submit(context, caller, { ...quoted, reference: utr, sealed_details }, image);
}
