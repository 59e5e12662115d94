import {
  type GatewayOffer,
  mainDetailOf,
  maskedDetail,
  ownFormatsOf,
  type PaymentLimits,
  type SavedDetails,
} from '@pavilion/contract/cashier';
import { readFields } from '@pavilion/money/payments';

/** Somewhere that a withdrawal can go: a gateway, or details that the player saved. */
export interface Destination {
  key: string;
  offer: GatewayOffer;
  limits: PaymentLimits;
  saved?: SavedDetails;
}

export const keyOfSaved = ({ id }: Pick<SavedDetails, 'id'>): string => `saved-${id}`;

/** Staff may have come to ask for more since the details were saved. */
const answers = (details: SavedDetails['details'], { own }: GatewayOffer): boolean =>
  !own || Object.keys(readFields(ownFormatsOf(own.fields, details), details).problems).length === 0;

export function destinationsOf(
  saved: SavedDetails[],
  savedMethods: GatewayOffer[],
  gateways: GatewayOffer[],
): Destination[] {
  const through = (offer: GatewayOffer | undefined, key: string, details?: SavedDetails): Destination[] =>
    offer?.withdrawal ? [{ key, offer, limits: offer.withdrawal, saved: details }] : [];
  const methodOf = ({ type, details }: SavedDetails): GatewayOffer | undefined =>
    savedMethods.find((offer) => offer.code === type && answers(details, offer));
  return [
    ...saved.flatMap((each) => through(methodOf(each), keyOfSaved(each), each)),
    ...gateways.flatMap((offer) => through(offer, offer.code)),
  ];
}

export const endOf = ({ details, own }: SavedDetails): string =>
  own
    ? maskedDetail(mainDetailOf(own.fields, details))
    : `•••• ${String(details.lastFour ?? details.accountNumber ?? details.cardNumber ?? '').slice(-4)}`;

export function holderOf({ details, own }: SavedDetails): string | undefined {
  if (!own) return details.accountName ?? details.cardName;
  return details[own.fields.find(({ format }) => format === 'name')?.id ?? ''];
}
