import { amount } from '@pavilion/money';
import { z } from 'zod';
import type { MoneyCall, Priced, Transfer } from '../wallet/calls';

/** A thousand million units, in hundred-thousandths. It is far inside what a JSON number holds exactly. */
const MAX_AMOUNT = 10 ** 14;

const word = z.string().regex(/^[^\p{Cc}\p{Cs}]{1,255}$/u);
/** Hub88 sends null, or an empty text, for what it does not have. */
const maybe = <Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> =>
  z.preprocess((value) => (value === null || value === '' ? undefined : value), schema.optional());

export const requestIdOf = (json: unknown): string | undefined =>
  z.object({ request_uuid: word }).safeParse(json).data?.request_uuid;

export const infoRequest = z.object({ user: word });
export const balanceRequest = z.object({ token: word, user: maybe(word) });

const transfer = z.object({
  transaction_uuid: word,
  token: maybe(word),
  user: maybe(word),
  round: maybe(word),
  round_closed: maybe(z.boolean()),
  game_code: maybe(word),
});
const priced = transfer.extend({
  amount: z.number().int().min(0).max(MAX_AMOUNT),
  currency: word,
  is_free: maybe(z.boolean()),
  is_supplier_promo: z.unknown().optional(),
});

const transferOf = (call: z.output<typeof transfer>): Transfer => ({
  uuid: call.transaction_uuid,
  token: call.token,
  user: call.user,
  round: call.round,
  closesRound: call.round_closed,
  gameCode: call.game_code,
});
const pricedOf = (call: z.output<typeof priced>): Priced => ({
  ...transferOf(call),
  amount: amount(BigInt(call.amount)),
  currency: call.currency,
  isFree: call.is_free ?? false,
  isPrize: call.is_supplier_promo === true || call.is_supplier_promo === 'true',
});

export const betRequest = priced.transform((call): MoneyCall => ({ kind: 'bet', ...pricedOf(call) }));

export const winRequest = priced
  .extend({ reference_transaction_uuid: maybe(word) })
  .transform((call): MoneyCall => ({
    kind: 'win',
    ...pricedOf(call),
    reference: call.reference_transaction_uuid,
  }));

export const rollbackRequest = transfer
  .extend({ reference_transaction_uuid: word })
  .transform((call): MoneyCall => ({
    kind: 'rollback',
    ...transferOf(call),
    reference: call.reference_transaction_uuid,
  }));
