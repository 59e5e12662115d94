import { HOSTED_CHECKOUT, type PaymentRecord } from '@pavilion/contract/cashier';
import type { Db } from '@pavilion/database';
import { AppError } from '@pavilion/runtime';
import type { Caller, CashierContext } from '../context';
import { requireOffer } from '../gateways/offers';
import { admit, requireMember } from '../requests/admission';
import { closeRequest, openRequest, withWalletOf } from '../requests/lifecycle';
import { requestsWhere } from '../requests/lists';
import { type Priced, quote } from '../requests/quote';
import { submit } from '../requests/submit';
import type { RequestRow } from '../tables';
import type { OrderState } from './provider';

const PAYABLE_MS = 30 * 60_000;
/** A payment made in the last second still needs time to be reported. */
const GRACE_MS = 5 * 60_000;
const ORDERS_PER_PLAYER = { max: 20, windowMs: 10 * 60_000 };

/**
 * The order is made first and outside any transaction. If the request is then refused, repeated or lost in a
 * crash, nobody ever sees that order's address, and it lapses.
 */
export async function startCheckout(
  context: CashierContext,
  caller: Caller,
  form: Priced,
  { siteOrigin, isMobile }: { siteOrigin: string; isMobile: boolean },
): Promise<PaymentRecord> {
  const { platform, checkout } = context;
  const { brand, player } = caller;
  const { playerId } = player;
  requireMember(player);
  if (!checkout) throw new AppError('GATEWAY_UNAVAILABLE');
  const offer = await requireOffer(context, platform.database.db, brand, HOSTED_CHECKOUT);
  const quoted = quote('deposit', offer, brand.currency, form);
  await withWalletOf(context, playerId, ({ tx, wallets }) =>
    admit(context, tx, wallets.get(playerId), quoted),
  );
  await platform.rateLimiter.hit(`checkout:${playerId}`, ORDERS_PER_PLAYER);

  const reference = platform.random.bytes(16).toString('hex');
  const expires_at = new Date(platform.clock.now() + PAYABLE_MS + GRACE_MS);
  const order = await checkout
    .createOrder({
      reference,
      amount: quoted.gateway_amount,
      description: `${brand.name} deposit`,
      returnUrl: `${siteOrigin}/deposit/list`,
      expiresAt: new Date(platform.clock.outsideNow() + PAYABLE_MS),
      isMobile,
    })
    .catch((error: unknown) => {
      platform.log.warn({ err: error }, 'could not open a checkout');
      throw new AppError('CHECKOUT_FAILED');
    });

  return submit(context, caller, { ...quoted, reference, checkout: order, expires_at });
}

const latestFor = (db: Db, reference: string): Promise<RequestRow | undefined> =>
  requestsWhere(db, { reference })
    .selectAll()
    .where('gateway', '=', HOSTED_CHECKOUT)
    .orderBy('id', 'desc')
    .executeTakeFirst();

/** Safe to repeat, in any order. It throws if the provider reports another sum than was ordered. */
export async function applyOrderState(context: CashierContext, state: OrderState): Promise<void> {
  const known = await latestFor(context.platform.database.db, state.reference);
  // Another merchant's order may bear our reference, but not the provider's id of ours.
  if (!known || known.checkout?.providerId !== state.providerId || state.status === 'open') return;
  const by = context.checkout?.name;
  const isPaid = state.status === 'paid';
  if (isPaid && (state.amount !== known.gateway_amount || state.currency !== known.gateway_currency))
    throw new Error(`${by} reports another sum than deposit ${known.id} ordered. It is left for staff.`);

  await withWalletOf(context, known.player_id, async (locked) => {
    let row = (await latestFor(locked.tx.db, state.reference)) ?? known;
    if (isPaid && (row.status === 'expired' || row.status === 'declined')) {
      // A request ends only once, so money that arrives after its end is credited as a new one.
      const { kind, gateway, gateway_currency, gateway_amount, rate, amount, reference, checkout } = row;
      const again = { kind, gateway, gateway_currency, gateway_amount, rate, amount, reference, checkout };
      row = await openRequest(context, locked, row.player_id, { ...again, gateway_amount_exact: null });
    }
    await closeRequest(context, locked, row.id, { status: isPaid ? 'approved' : 'expired', by });
  });
}
