import type { GatewayOffer, PaymentLimits, SavedDetails } from '@pavilion/contract/cashier';

/** Somewhere that a withdrawal can go: a gateway, or details that the player saved. */
export interface Destination {
  key: string;
  offer: GatewayOffer;
  limits: PaymentLimits;
  saved?: SavedDetails;
}

export const keyOfSaved = ({ id }: Pick<SavedDetails, 'id'>): string => `saved-${id}`;

export function destinationsOf(
  saved: SavedDetails[],
  savedMethods: GatewayOffer[],
  gateways: GatewayOffer[],
): Destination[] {
  const through = (offer: GatewayOffer | undefined, key: string, details?: SavedDetails): Destination[] =>
    offer?.withdrawal ? [{ key, offer, limits: offer.withdrawal, saved: details }] : [];
  const methodOf = ({ type }: SavedDetails): GatewayOffer | undefined =>
    savedMethods.find(({ code }) => code === type);
  return [
    ...saved.flatMap((each) => through(methodOf(each), keyOfSaved(each), each)),
    ...gateways.flatMap((offer) => through(offer, offer.code)),
  ];
}

export const endOf = ({ details }: SavedDetails): string =>
  `•••• ${String(details.lastFour ?? details.accountNumber ?? details.cardNumber ?? '').slice(-4)}`;
