import { DEFAULT_CEILING } from '@pavilion/contract';
import {
  GATEWAY_RULES,
  type GatewayOffer,
  isGateway,
  type MethodCode,
  methodTitle,
  type PaymentRecord,
  type SavedDetails,
} from '@pavilion/contract/cashier';

// Another provider's replies may lack whatever is our own server's addition.

const LIMITS = { min: 1, max: DEFAULT_CEILING };

interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

export const completePage = <Item>(reply: Item[] | Partial<Page<Item>> | undefined): Page<Item> =>
  Array.isArray(reply) ? { items: reply, nextCursor: null } : { items: [], nextCursor: null, ...reply };

export const completeOffer = (offer: Partial<GatewayOffer> & { code: MethodCode }): GatewayOffer => ({
  name: methodTitle(offer.code),
  currency: isGateway(offer.code) ? GATEWAY_RULES[offer.code].currency : 'USDT',
  rate: 1,
  deposit: LIMITS,
  withdrawal: LIMITS,
  receiving: null,
  fields: [],
  ...offer,
});

export const completeRecord = (reply?: PaymentRecord): Partial<PaymentRecord> => reply ?? {};

export const completeSaved = ({ id, type, details, own, ...rest }: SavedDetails): SavedDetails => ({
  id,
  type: type ?? 'bank',
  own,
  details: details ?? rest,
});
