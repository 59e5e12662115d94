import type { Gateway } from '@pavilion/contract';
import {
  type AccountField,
  GATEWAY_RULES,
  isGateway,
  mainDetailOf,
  maskedDetail,
  type MethodCode,
  ownFormatsOf,
  type PaymentRecord,
  type PayoutDetails,
  payoutFields,
  type ShownOwnMethod,
} from '@pavilion/contract/cashier';
import type { ReceivedFile } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import type { CashierContext, Caller } from '../context';
import { requireOffer } from '../gateways/offers';
import { readAmount, requireFields } from '../read-input';
import { requireCurrentCard, savedDetailsOf, sealDetails } from '../saved-details';
import { admit, requireMember } from './admission';
import { type NewRequest, openRequest } from './lifecycle';
import { type Priced, type Quote, quote } from './quote';
import { submit } from './submit';
import { toRecord } from './views';

type GatewayForm = Priced & { gateway: Gateway } & Partial<Record<'accountName' | AccountField, string>>;

const lastFourOf = (number: string): string => `•••• ${number.slice(-4)}`;
const MASKS: Record<AccountField, (account: string) => string> = {
  walletNumber: lastFourOf,
  upiId: (upiId) => upiId.replace(/(?<=^..).*(?=@)/, '•••'),
  address: (address) => `${address.slice(0, 6)}…${address.slice(-4)}`,
};

/** Enough for the player to know the account by. */
function destinationOf(method: MethodCode, details: PayoutDetails, own?: ShownOwnMethod): string {
  if (own) return maskedDetail(mainDetailOf(own.fields, details));
  if (!isGateway(method)) return lastFourOf(details.lastFour ?? details.accountNumber ?? '');
  const { field } = GATEWAY_RULES[method].account;
  return MASKS[field](details[field] ?? '');
}

const payingTo = (
  { platform }: CashierContext,
  playerId: number,
  quoted: Quote,
  details: PayoutDetails,
  own?: ShownOwnMethod,
): NewRequest => ({
  ...quoted,
  own_method: own,
  destination: destinationOf(quoted.gateway, details, own),
  sealed_details: sealDetails(platform, playerId, details),
});

export function withdrawToSaved(
  context: CashierContext,
  { brand, player, idempotency }: Caller,
  { amount, rate, bankId }: Priced & { bankId?: number },
): Promise<PaymentRecord> {
  const { platform, ledger } = context;
  const { playerId } = player;
  requireMember(player);
  const asked = { kind: 'withdrawal', amount: readAmount(amount) } as const;

  return ledger.once({ playerId, idempotency }, async (tx, wallets) => {
    const saved = (await savedDetailsOf(platform, tx.db, playerId)).find(({ id }) => id === (bankId ?? id));
    if (!saved && bankId !== undefined) throw new AppError('NOT_FOUND');
    await admit(context, tx, wallets.get(playerId), { ...asked, gateway: saved?.type ?? 'bank' });
    if (!saved) throw new AppError('PAYOUT_DETAILS_REQUIRED');
    if (saved.type === 'card') requireCurrentCard(saved.details, platform.clock.date());
    const offer = await requireOffer(context, tx.db, brand, saved.type);
    const quoted = quote('withdrawal', offer, brand.currency, { amount, rate });
    // Staff may ask for more than they did when these were saved. The labels stay those that the player answered.
    if (offer.own) requireFields(ownFormatsOf(offer.own.fields, saved.details), saved.details);
    const own = offer.own && saved.own && { ...saved.own, title: offer.own.title, name: offer.own.name };
    const request = payingTo(context, playerId, quoted, saved.details, own);
    return toRecord(await openRequest(context, { tx, wallets }, playerId, request));
  });
}

/** `image` is a picture of the account's QR code, if the player has one. */
export async function withdrawThroughGateway(
  context: CashierContext,
  caller: Caller,
  { gateway, amount, rate, ...typed }: GatewayForm,
  image: ReceivedFile | undefined,
): Promise<PaymentRecord> {
  const { brand, player } = caller;
  requireMember(player);
  const offer = await requireOffer(context, context.platform.database.db, brand, gateway);
  const quoted = quote('withdrawal', offer, brand.currency, { amount, rate });
  const details = requireFields(payoutFields(gateway), typed);
  return submit(context, caller, payingTo(context, player.playerId, quoted, details), image);
}
